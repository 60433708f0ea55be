import { COURSE_INTERVALS, GROUP_INTERVALS } from '@cybershield/core';
import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { inCycle } from '../../learning/progress/tables';
import { memberId } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';

/** A manager's interval for those beneath them. With no row, they inherit the one from above. */
export const teamResets = sqliteTable('team_resets', {
  managerId: memberId().primaryKey(),
  interval: text('interval', { enum: GROUP_INTERVALS }).notNull(),
  includesSelf: integer('includes_self', { mode: 'boolean' }).notNull(),
});

export const courseResets = sqliteTable(
  'course_resets',
  {
    memberId: memberId(),
    courseId: text('course_id').notNull(),
    interval: text('interval', { enum: COURSE_INTERVALS }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.courseId] })],
);

/** A warning that should have gone before this time, and has not, is owed with the whole notice. */
export const noticeCutoffs = sqliteTable('notice_cutoffs', {
  organisationId: organisationId().primaryKey(),
  at: integer('at').notNull(),
});

/** The warnings sent. A changed interval gives a new date, and so a new warning. */
export const resetWarnings = sqliteTable(
  'reset_warnings',
  {
    ...inCycle(),
    /** The date that the interval gives. */
    dueAt: integer('due_at').notNull(),
    /** The later date that the learner was told, where that one would have cut their notice short. */
    postponedTo: integer('postponed_to'),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.courseId, table.cycle, table.dueAt] })],
);
