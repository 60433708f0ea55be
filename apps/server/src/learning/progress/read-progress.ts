import { emptyState, type Attempt, type ModuleState } from '@cybershield/core';
import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../platform/db/database';
import { defineLookup, jsonRow } from '../../platform/db/lookup';
import { attempts, courseSummaries, moduleRecords, type CourseSummary } from './tables';

type ModuleRow = typeof moduleRecords.$inferSelect;
type ModuleResult = Pick<ModuleRow, 'moduleId' | 'percent' | 'bestScore' | 'completedAt'>;

/** A member's current cycle of one course. */
export interface CourseRecord {
  summary: CourseSummary;
  modules: ModuleResult[];
}

interface Key {
  memberId: string;
  courseId: string;
  moduleId: string;
  attemptId: string | null;
}

const inCurrentCycle = (table: typeof moduleRecords | typeof attempts): SQL =>
  sql`${table.memberId} = ${courseSummaries.memberId} and ${table.courseId} = ${courseSummaries.courseId}
    and ${table.cycle} = ${courseSummaries.cycle}`;

const courseRecordFields = sql`'summary', ${jsonRow(courseSummaries)}, 'modules', (
  select json_group_array(json_object('moduleId', ${moduleRecords.moduleId},
    'percent', ${moduleRecords.percent}, 'bestScore', ${moduleRecords.bestScore},
    'completedAt', ${moduleRecords.completedAt}))
  from ${moduleRecords} where ${inCurrentCycle(moduleRecords)})`;

const coursesLookup = defineLookup<Pick<Key, 'memberId'>, CourseRecord[]>(
  (key) => sql`(select json_group_array(json_object(${courseRecordFields}))
    from ${courseSummaries} where ${courseSummaries.memberId} = ${key('memberId')})`,
);

const moduleLookup = defineLookup<
  Key,
  (CourseRecord & { open: { lesson: ModuleRow['lesson']; attempts: Attempt[] } | null }) | null
>(
  (key) => sql`(select json_object(${courseRecordFields}, 'open', (
      select json_object('lesson', json(${moduleRecords.lesson}), 'attempts', (
        select json_group_array(${jsonRow(attempts)}) from ${attempts}
        where ${inCurrentCycle(attempts)} and ${attempts.moduleId} = ${moduleRecords.moduleId}
          and ${attempts.id} in (${moduleRecords.latestAttemptId}, ${key('attemptId')})))
      from ${moduleRecords}
      where ${inCurrentCycle(moduleRecords)} and ${moduleRecords.moduleId} = ${key('moduleId')}))
    from ${courseSummaries} where ${courseSummaries.memberId} = ${key('memberId')}
      and ${courseSummaries.courseId} = ${key('courseId')})`,
);

/** A member's progress in every course that they have opened. */
export const readCourses = (database: Database, memberId: string): Promise<CourseRecord[]> =>
  database.find(coursesLookup, { memberId });

/** A member's progress in one module, with the latest attempt and the one named, in a single read. */
export async function readModuleRecord(
  database: Database,
  organisationId: string,
  key: Key,
): Promise<CourseRecord & { state: ModuleState }> {
  const found = await database.find(moduleLookup, key);
  const { memberId, courseId } = key;
  const summary = found?.summary ?? {
    ...{ memberId, courseId, organisationId, cycle: 1, revision: 0, completedModules: 0 },
    ...{
      startedAt: null,
      completedAt: null,
      lastModuleId: null,
      lastActiveAt: null,
      alteredAt: null,
    },
  };
  const modules = found?.modules ?? [];
  const result = modules.find(({ moduleId }) => moduleId === key.moduleId);
  if (!found?.open || !result) return { summary, modules, state: emptyState() };

  const { percent, bestScore, completedAt } = result;
  const attempts = found.open.attempts.sort((a, b) => a.number - b.number);
  const state = { ...found.open.lesson, attempts, percent, bestScore, completedAt };
  return { summary, modules, state };
}
