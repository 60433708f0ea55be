import type { ModuleState, ScormVersion } from '@cybershield/core';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { memberId } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';

export const scormPackages = sqliteTable('scorm_packages', {
  id: text('id').primaryKey(),
  organisationId: organisationId(),
  courseId: text('course_id').notNull(),
  version: text('version').$type<ScormVersion>().notNull(),
  /** Where the LMS serves it from, and so the issuer of its learners' identities. */
  origin: text('origin').notNull(),
  /** Kept as it is, to be downloaded again. It is no secret: every learner can read the package. */
  credential: text('credential').notNull().unique(),
  createdAt: integer('created_at').notNull(),
  lastUsedAt: integer('last_used_at'),
  revokedAt: integer('revoked_at'),
});
export type ScormPackage = typeof scormPackages.$inferSelect;

/** One learner's go at a package's course. Its secret opens this row, and nothing else of the member's. */
export const scormAttempts = sqliteTable(
  'scorm_attempts',
  {
    /** A hash of the secret, with the LMS, learner id and course that it was given for. */
    id: text('id').primaryKey(),
    memberId: memberId(),
    courseId: text('course_id').notNull(),
    /** As the launch or the learner gave it, since the member's own is not the attempt's to see. */
    name: text('name').notNull(),
    /** Only the attempt that created a member may give them a name that they lack. */
    createdMember: integer('created_member', { mode: 'boolean' }).notNull(),
    /** Counts this attempt's resets, whatever the member's cycle is. */
    cycle: integer('cycle').notNull().default(1),
    /** Goes up by one with every write. */
    revision: integer('revision').notNull().default(1),
    modules: text('modules', { mode: 'json' })
      .$type<Partial<Record<string, ModuleState>>>()
      .notNull(),
    lastModuleId: text('last_module_id'),
    /** When its first step was done. */
    startedAt: integer('started_at'),
    completedAt: integer('completed_at'),
    lastActiveAt: integer('last_active_at').notNull(),
  },
  (table) => [index('scorm_attempts_by_member').on(table.memberId, table.courseId)],
);
export type ScormAttempt = typeof scormAttempts.$inferSelect;
