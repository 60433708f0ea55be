import { isoTime, timeSchema } from '@cybershield/core';
import { and, count, desc, eq, isNotNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { matches } from '../../../platform/db/search';
import type { Deps } from '../../../platform/deps';
import { readPage } from '../../../platform/http/paging';
import { members } from '../../../people/members/tables';
import { outbox } from '../../../platform/outbox/tables';
import { hasColumn, isComplete, isSent } from '../grades/queue';
import { ltiActivities, ltiGrades } from '../tables';
import type { DiagnosticsQuery } from './events';
import { problemSchema, viewProblem } from './problems';

export const gradeSchema = z
  .object({
    id: z.string(),
    member: z.object({ id: z.string(), name: z.string() }),
    activity: z.string(),
    classTitle: z.string().nullable(),
    score: z.int(),
    sentScore: z.int(),
    status: z.enum(['delivered', 'waiting', 'failed']),
    changedAt: timeSchema.nullable(),
    nextTryAt: timeSchema.nullable(),
    problem: problemSchema.nullable(),
  })
  .meta({ id: 'LtiGrade' });

const itsActivity = eq(ltiActivities.id, ltiGrades.activityId);
const itsMember = eq(members.id, ltiGrades.memberId);
const isFailing = isNotNull(ltiGrades.problem);
const toSendOn = (connectionId: string) =>
  and(eq(ltiActivities.connectionId, connectionId), hasColumn, isComplete);

async function countGrades({ database: { orm } }: Deps, where: SQL | undefined) {
  const grades = orm.select({ count: count() }).from(ltiGrades);
  const [all] = await grades
    .innerJoin(ltiActivities, itsActivity)
    .innerJoin(members, itsMember)
    .where(where);
  return all?.count ?? 0;
}

export const countFailingGrades = (deps: Deps, connectionId: string) =>
  countGrades(deps, and(toSendOn(connectionId), isFailing));

/** A connection's grades, the most recently changed first. */
export async function listGrades(deps: Deps, connectionId: string, query: DiagnosticsQuery) {
  const where = and(
    toSendOn(connectionId),
    query.show === 'problems' ? isFailing : undefined,
    matches(query.search, members.name, ltiActivities.title, ltiActivities.classTitle),
  );
  return readPage(query, await countGrades(deps, where), async (limit, offset) => {
    const rows = await deps.database.orm
      .select({
        grade: ltiGrades,
        member: { id: members.id, name: members.name },
        activity: ltiActivities.title,
        classTitle: ltiActivities.classTitle,
        dueAt: outbox.dueAt,
      })
      .from(ltiGrades)
      .innerJoin(ltiActivities, itsActivity)
      .innerJoin(members, itsMember)
      .leftJoin(outbox, and(eq(outbox.id, ltiGrades.id), eq(outbox.status, 'queued')))
      .where(where)
      .orderBy(desc(ltiGrades.changedAt), ltiGrades.id)
      .limit(limit)
      .offset(offset);
    return rows.map(({ grade, dueAt, ...about }) => {
      const { id, score, sentScore } = grade;
      const unsent = dueAt === null ? 'failed' : 'waiting';
      return {
        ...{ id, score, sentScore, ...about, changedAt: isoTime(grade.changedAt) },
        status: isSent(grade) ? 'delivered' : unsent,
        nextTryAt: isoTime(isSent(grade) ? null : dueAt),
        problem: viewProblem(grade.problem, grade.detail),
      } as const;
    });
  });
}
