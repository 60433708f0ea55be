import type { Attempt, Module, ModuleState } from '@cybershield/core';
import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { memberId } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';

/** Every version of every module that has been served, so that an attempt can always be read. */
export const moduleVersions = sqliteTable('module_versions', {
  version: text('version').primaryKey(),
  courseId: text('course_id').notNull(),
  moduleId: text('module_id').notNull(),
  content: text('content', { mode: 'json' }).$type<Module>().notNull(),
  createdAt: integer('created_at').notNull(),
});

export const inCycle = () => ({
  memberId: memberId(),
  courseId: text('course_id').notNull(),
  cycle: integer('cycle').notNull(),
});

/** One row per member and course, for its current cycle. Reports read this and nothing finer. */
export const courseSummaries = sqliteTable(
  'course_summaries',
  {
    ...inCycle(),
    organisationId: organisationId(),
    /** Goes up by one with every write to this member's progress on this course. */
    revision: integer('revision').notNull(),
    completedModules: integer('completed_modules').notNull(),
    startedAt: integer('started_at'),
    completedAt: integer('completed_at'),
    lastModuleId: text('last_module_id'),
    lastActiveAt: integer('last_active_at'),
    /** When a reset or a merge last changed it. The learner's own actions move `lastActiveAt`. */
    alteredAt: integer('altered_at'),
  },
  (table) => [
    primaryKey({ columns: [table.memberId, table.courseId] }),
    index('course_summaries_by_organisation').on(
      table.organisationId,
      table.memberId,
      table.courseId,
    ),
    index('course_summaries_by_course').on(table.organisationId, table.courseId),
    check('precondition_revision', sql`revision > 0`),
  ],
);
export type CourseSummary = typeof courseSummaries.$inferSelect;

/** A course's summary as it stood when a reset ended its cycle. */
export const pastCycles = sqliteTable(
  'past_cycles',
  {
    ...inCycle(),
    completedModules: integer('completed_modules').notNull(),
    startedAt: integer('started_at'),
    completedAt: integer('completed_at'),
    endedAt: integer('ended_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.courseId, table.cycle] })],
);

type Lesson = Pick<ModuleState, 'stepsDone' | 'seen' | 'answers' | 'videos'>;

export const moduleRecords = sqliteTable(
  'module_records',
  {
    ...inCycle(),
    moduleId: text('module_id').notNull(),
    percent: integer('percent').notNull(),
    bestScore: integer('best_score'),
    completedAt: integer('completed_at'),
    latestAttemptId: text('latest_attempt_id'),
    lesson: text('lesson', { mode: 'json' }).$type<Lesson>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.memberId, table.courseId, table.cycle, table.moduleId] }),
    index('passes_by_time')
      .on(table.completedAt)
      .where(sql`completed_at is not null`),
  ],
);

export const attempts = sqliteTable(
  'attempts',
  {
    ...inCycle(),
    moduleId: text('module_id').notNull(),
    id: text('id').notNull(),
    number: integer('number').notNull(),
    version: text('version')
      .notNull()
      .references(() => moduleVersions.version),
    asked: text('asked', { mode: 'json' }).$type<Attempt['asked']>().notNull(),
    answers: text('answers', { mode: 'json' }).$type<Attempt['answers']>().notNull(),
    startedAt: integer('started_at').notNull(),
    finishedAt: integer('finished_at'),
    result: text('result', { mode: 'json' }).$type<NonNullable<Attempt['result']>>(),
    /** Set where any of it was taken in a SCORM package or by a sign-in card, which prove less about who did. */
    via: text('via', { enum: ['scorm', 'card'] }),
  },
  (table) => [
    primaryKey({
      columns: [table.memberId, table.courseId, table.cycle, table.moduleId, table.id],
    }),
  ],
);
