import { and, eq, exists, gt, inArray, isNull, lt, ne, sql, type SQL } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { pastCycles } from '../../learning/progress/tables';
import { scormAttempts, type ScormAttempt } from './tables';

const { id, memberId, courseId, cycle, revision, startedAt, lastActiveAt } = scormAttempts;

/** The `actionId` of the certificates that an attempt opens. */
export const certificateKey = (attemptId: string) => `scorm:${attemptId}`;

export const findAttempt = ({ database }: Deps, attemptId: string) =>
  database.orm.select().from(scormAttempts).where(eq(id, attemptId)).get();

/** The changes that update an attempt. They conflict if it has changed since it was read. */
export function attemptChanges(
  { database }: Deps,
  attempt: ScormAttempt,
  values: Partial<ScormAttempt>,
): Change[] {
  const { orm } = database;
  const asRead = and(eq(id, attempt.id), eq(revision, attempt.revision));
  return [
    precondition(database, exists(orm.select({ id }).from(scormAttempts).where(asRead))),
    orm
      .update(scormAttempts)
      .set({ ...values, revision: attempt.revision + 1 })
      .where(asRead),
  ];
}

const restart = ({ database }: Deps, which: SQL | undefined): Change =>
  database.orm
    .update(scormAttempts)
    .set({
      ...{ cycle: sql`${cycle} + 1`, revision: sql`${revision} + 1` },
      ...{ modules: {}, lastModuleId: null, startedAt: null, completedAt: null },
    })
    .where(which);

/** A reset empties a member's attempts too, or they could not take the course again in their LMS. */
export const resetAttempts = (deps: Deps, of: Pick<ScormAttempt, 'memberId' | 'courseId'>) =>
  restart(deps, and(eq(memberId, of.memberId), eq(courseId, of.courseId)));

/**
 * The changes that give one member the attempts of both. One whose progress came before the other
 * member's reset is emptied, since a merge makes that progress history. Put them before `mergeProgress`'s.
 */
export function mergeAttempts(deps: Deps, keptId: string, duplicateId: string): Change[] {
  const { orm } = deps.database;
  const both = [keptId, duplicateId];
  const laterReset = and(
    inArray(pastCycles.memberId, both),
    ne(pastCycles.memberId, memberId),
    eq(pastCycles.courseId, courseId),
    gt(pastCycles.endedAt, lastActiveAt),
  );
  const isOvertaken = exists(orm.select().from(pastCycles).where(laterReset));
  return [
    restart(deps, and(inArray(memberId, both), isOvertaken)),
    orm
      .update(scormAttempts)
      .set({ memberId: keptId, revision: sql`${revision} + 1` })
      .where(eq(memberId, duplicateId)),
  ];
}

/** Attempts in which no step was ever done. Their secrets would only open an empty course. */
export const isUnusedSince = (time: number) =>
  and(eq(cycle, 1), isNull(startedAt), lt(lastActiveAt, time));
