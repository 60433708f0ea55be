import { HOUR_MS } from '@cybershield/core';
import { and, eq, inArray, isNotNull, isNull, notBetween, or, sql } from 'drizzle-orm';
import type { Change } from '../../../platform/db/writer';
import type { Deps } from '../../../platform/deps';
import { readCourses, type CourseRecord } from '../../../learning/progress/read-progress';
import { resumeLane } from '../../../platform/outbox/pauses';
import { queueDelivery } from '../../../platform/outbox/queue';
import { outbox } from '../../../platform/outbox/tables';
import { ltiActivities, ltiGrades, type Activity, type Connection, type Grade } from '../tables';
import { members } from '../../../people/members/tables';
import type { LearnerFlag } from '../../../people/tokens/token-source';
import { completionOf, FULL_MARKS } from './score';

export const laneOf = (connectionId: string) => `lms:${connectionId}`;

export const NO_COLUMN = { lineItemUrl: null, lineItemsUrl: null };
export const hasColumn = or(
  isNotNull(ltiActivities.lineItemUrl),
  isNotNull(ltiActivities.lineItemsUrl),
);
export const isGraded = (activity: Activity) =>
  Boolean(activity.lineItemUrl ?? activity.lineItemsUrl);

export const isComplete = isNotNull(ltiGrades.completedAt);
export const isSent = (grade: Grade) => grade.sentCompletedAt === grade.completedAt;

/** Spares everyone who has never come from an LMS a query at each pass. */
export const hasLtiGrades: LearnerFlag = {
  name: 'hasLtiGrades',
  condition: sql`exists (select 1 from ${ltiGrades} where ${ltiGrades.memberId} = ${members.id})`,
};

const gradesWithActivities = ({ database }: Deps) =>
  database.orm
    .select({ grade: ltiGrades, activity: ltiActivities })
    .from(ltiGrades)
    .innerJoin(ltiActivities, eq(ltiActivities.id, ltiGrades.activityId));

/** The delivery holds no result, so whenever it is tried it sends the latest completion. */
export const delivery = (deps: Deps, { id, memberId }: Grade, activity: Activity) =>
  queueDelivery(deps, {
    ...{ id, memberId, kind: 'grade', lane: laneOf(activity.connectionId), payload: null },
    recipient: activity.classTitle ?? 'LMS',
    summary: `Grade for ${activity.title}`,
  });

/** The changes that record and send a completion in these records, unless the grade has it or a later one. */
export function completionChanges(
  deps: Deps,
  grade: Grade,
  activity: Activity,
  records: CourseRecord[],
): Change[] {
  const completedAt = completionOf(deps.library.courses, activity, records);
  const { id, completedAt: known } = grade;
  if (completedAt === null || completedAt === known) return [];
  const now = deps.clock();
  // One that is dated in the future came from a wrong clock, and must not hold back real ones.
  const future = now + HOUR_MS;
  if (known !== null && known > completedAt && known <= future) return [];
  const isStillNew = or(
    isNull(ltiGrades.completedAt),
    notBetween(ltiGrades.completedAt, completedAt, future),
  );
  return [
    deps.database.orm
      .update(ltiGrades)
      .set({ completedAt, score: FULL_MARKS, changedAt: now })
      .where(and(eq(ltiGrades.id, id), isStillNew)),
    ...(isGraded(activity) ? [delivery(deps, grade, activity)] : []),
  ];
}

/** The changes to these members' grades, once `changed` is saved as the first one's progress. */
export async function gradeChanges(
  deps: Deps,
  memberIds: [string, ...string[]],
  changed: CourseRecord[],
): Promise<Change[]> {
  const [grades, saved] = await Promise.all([
    gradesWithActivities(deps).where(inArray(ltiGrades.memberId, memberIds)),
    readCourses(deps.database, memberIds[0]),
  ]);
  const records = [...changed, ...saved];
  return grades.flatMap(({ grade, activity }) =>
    completionChanges(deps, { ...grade, memberId: memberIds[0] }, activity, records),
  );
}

/** Tries again now each grade that has failed or been dropped, and returns how many those are. */
export async function resendAll(
  deps: Deps,
  connection: Connection,
  { gradeId, alongWith = [] }: { gradeId?: string; alongWith?: Change[] } = {},
): Promise<number> {
  const { orm, write } = deps.database;
  const unsent = await gradesWithActivities(deps).where(
    and(
      eq(ltiActivities.connectionId, connection.id),
      gradeId === undefined ? undefined : eq(ltiGrades.id, gradeId),
      sql`${ltiGrades.sentCompletedAt} is not ${ltiGrades.completedAt}`,
      hasColumn,
    ),
  );
  const isPaused = and(
    eq(outbox.lane, laneOf(connection.id)),
    gradeId === undefined ? undefined : eq(outbox.id, gradeId),
    isNotNull(outbox.lastError),
  );
  await write([
    orm.update(outbox).set({ dueAt: deps.clock(), attempts: 0 }).where(isPaused),
    resumeLane(deps, laneOf(connection.id)),
    ...unsent.map(({ grade, activity }) => delivery(deps, grade, activity)),
    ...alongWith,
  ]);
  return unsent.length;
}
