import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../../platform/deps';
import type { Answer } from '../../../platform/outbound/guarded-fetch';
import { dayInWords, dayOf } from '../../../people/calendar/calendar';
import { readProgramme } from '../../../programme/settings/settings';
import { SCOPE } from '../claims';
import { isLive } from '../connections/find';
import { LtiProblem, type ProblemCode } from '../diagnostics/problems';
import { refusalBy } from '../platform/call';
import { serviceOf } from '../platform/services';
import { ltiActivities, ltiConnections, ltiGrades, type Connection, type Grade } from '../tables';
import { RetryableFailure, PermanentFailure } from '../../../platform/outbox/delivery-errors';
import { defineDeliveryHandler } from '../../../platform/outbox/delivery-handlers';
import { columnOf } from './column';
import { isGraded, isSent } from './queue';
import { FULL_MARKS } from './score';

const REFUSALS: Record<number, ProblemCode> = {
  404: 'COLUMN_MISSING',
  409: 'GRADE_CONFLICT',
  410: 'COLUMN_MISSING',
};
const PERMANENT: ProblemCode[] = ['GRADE_REFUSED', 'COLUMN_MISSING'];

/** Canvas and Open edX answer a stale time with 400, which otherwise means never. */
const STALE_TIME = /before last updated|later point in time|exists for the provided timestamp/;
const problemIn = ({ status, text }: Answer): ProblemCode =>
  REFUSALS[status] ?? (STALE_TIME.test(text) ? 'GRADE_CONFLICT' : 'GRADE_REFUSED');

/** Moodle's column address has a query, which must stay at the end. */
const scoresUrl = (column: string) => column.replace(/\/?(\?|$)/, '/scores$1');

/** The only score ever sent. An LMS takes any mark as final, and Moodle erases one for no mark. */
async function completionMessage(deps: Deps, { organisationId }: Connection, completedAt: number) {
  const { timeZone } = await readProgramme(deps, organisationId);
  // Canvas refuses a time in the future, which a wrong clock may have recorded.
  const at = Math.min(completedAt, deps.clock());
  return {
    scoreGiven: FULL_MARKS,
    scoreMaximum: FULL_MARKS,
    activityProgress: 'Completed',
    gradingProgress: 'FullyGraded',
    // Every completion has the same mark, so this is how a teacher tells retraining from the last.
    comment: `Completed on ${dayInWords(dayOf(at, timeZone))}`,
    // Without it Canvas counts a delayed grade as late, and a repeated one as another attempt.
    submission: { submittedAt: new Date(at).toISOString() },
  };
}

/**
 * The outbox's delivery handler. Each try sends the latest completion under a later timestamp than the
 * last, so the LMS refuses an earlier request that arrives after it.
 */
async function deliverGrade(deps: Deps, id: string): Promise<void> {
  const { orm, write } = deps.database;
  const found = await orm
    .select({ grade: ltiGrades, activity: ltiActivities, connection: ltiConnections })
    .from(ltiGrades)
    .innerJoin(ltiActivities, eq(ltiActivities.id, ltiGrades.activityId))
    .innerJoin(ltiConnections, eq(ltiConnections.id, ltiActivities.connectionId))
    .where(eq(ltiGrades.id, id))
    .get();
  if (!found) return;
  const { grade, activity, connection } = found;
  const { completedAt, subject: userId } = grade;
  if (completedAt === null || isSent(grade) || !isGraded(activity)) return;
  const save = (changes: Partial<Grade>) =>
    write([orm.update(ltiGrades).set(changes).where(eq(ltiGrades.id, id))]);

  try {
    if (!isLive(connection)) throw new LtiProblem('CONNECTION_OFF');
    const column = await columnOf(deps, connection, activity);
    if (!column) return;
    const message = await completionMessage(deps, connection, completedAt);
    // Moodle counts in whole seconds, and refuses a time that is not later than the last.
    const stampedAt = Math.max(deps.clock(), grade.stampedAt + 1000);
    await save({ stampedAt });
    const post = () =>
      serviceOf(
        deps,
        connection,
        SCOPE.score,
      )(scoresUrl(column), {
        headers: { 'Content-Type': 'application/vnd.ims.lis.v1.score+json' },
        body: JSON.stringify({ userId, ...message, timestamp: new Date(stampedAt).toISOString() }),
      });
    // Moodle fails one of two grades that reach one person's course total at the same moment.
    const answer = await deps.database.oneAtATime(`grade ${connection.id} ${userId}`, post);
    if (!answer.ok) throw refusalBy(deps, answer, problemIn(answer));
  } catch (error) {
    if (!(error instanceof LtiProblem)) throw error;
    await save({ problem: error.code, detail: error.detail ?? null });
    if (PERMANENT.includes(error.code)) throw new PermanentFailure(error.message);
    throw new RetryableFailure(error.message, error.pauseMs);
  }
  await save({ sentCompletedAt: completedAt, sentScore: FULL_MARKS, problem: null, detail: null });
}

export const gradeDelivery = defineDeliveryHandler({
  kind: 'grade',
  payload: z.null(),
  deliver: deliverGrade,
});
