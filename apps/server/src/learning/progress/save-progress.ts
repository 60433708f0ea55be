import type { ModuleState } from '@cybershield/core';
import { inArray, sql } from 'drizzle-orm';
import type { Database } from '../../platform/db/database';
import { precondition } from '../../platform/db/preconditions';
import { defineUpsert } from '../../platform/db/upsert';
import type { Change } from '../../platform/db/writer';
import { attempts, courseSummaries, moduleRecords, type CourseSummary } from './tables';

/** Unless it follows straight on from the stored revision, it writes 0, which fails the commit. */
export const saveSummary = defineUpsert(courseSummaries, ['memberId', 'courseId'], {
  organisationId: null,
  revision: 'iif(revision + 1 = excluded.revision, excluded.revision, 0)',
});

/** A change that conflicts unless these members' revisions still add up as they did when read. */
export const progressUnchanged = (
  database: Database,
  memberIds: string[],
  revisions: number,
): Change =>
  precondition(
    database,
    sql`${revisions} = (select total(${courseSummaries.revision}) from ${courseSummaries}
      where ${inArray(courseSummaries.memberId, memberIds)})`,
  );

export const saveModule = defineUpsert(moduleRecords, [
  'memberId',
  'courseId',
  'cycle',
  'moduleId',
]);
export const saveAttempt = defineUpsert(attempts, [
  'memberId',
  'courseId',
  'cycle',
  'moduleId',
  'id',
]);

/** The rows that differ between two states of a module. The engine keeps what it does not change. */
export function moduleChanges(
  { memberId, courseId, cycle }: CourseSummary,
  moduleId: string,
  before: ModuleState,
  after: ModuleState,
  mark?: { via: 'card' },
): Change[] {
  const place = { memberId, courseId, cycle, moduleId };
  const { attempts, percent, bestScore, completedAt, ...lesson } = after;
  const latestAttemptId = attempts.at(-1)?.id ?? null;
  const changes = attempts
    .filter((attempt) => !before.attempts.includes(attempt))
    .map((attempt) => saveAttempt({ via: null, ...attempt, ...mark, ...place }));
  const fields = Object.keys(after) as (keyof ModuleState)[];
  if (
    attempts.length > before.attempts.length ||
    fields.some((field) => field !== 'attempts' && after[field] !== before[field])
  ) {
    changes.push(
      saveModule({ ...place, percent, bestScore, completedAt, latestAttemptId, lesson }),
    );
  }
  return changes;
}
