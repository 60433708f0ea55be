import { sql } from 'drizzle-orm';
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import { groups } from '../../people/groups/tables';
import { memberId } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';

/** A rule: these people are to do this course, or these modules of it. */
export const assignments = sqliteTable(
  'assignments',
  {
    id: text('id').primaryKey(),
    organisationId: organisationId(),
    courseId: text('course_id').notNull(),
    /** Null for the whole course. */
    moduleIds: text('module_ids', { mode: 'json' }).$type<string[]>(),
    audience: text('audience', { enum: ['everyone', 'department', 'group', 'people'] }).notNull(),
    department: text('department'),
    dueOn: text('due_on'),
    days: integer('days').notNull(),
    createdOn: text('created_on').notNull(),
    createdAt: integer('created_at').notNull(),
    endedAt: integer('ended_at'),
    departmentKey: text('department_key'),
    groupId: text('group_id').references(() => groups.id),
  },
  (table) => [index('assignments_by_organisation').on(table.organisationId, table.endedAt)],
);
export type Assignment = typeof assignments.$inferSelect;
export type Timing = Pick<Assignment, 'dueOn' | 'days'>;

const assignmentId = () =>
  text('assignment_id')
    .notNull()
    .references(() => assignments.id, { onDelete: 'cascade' });

/** The people named in an assignment. */
export const assignees = sqliteTable(
  'assignees',
  { assignmentId: assignmentId(), memberId: memberId() },
  (table) => [
    primaryKey({ columns: [table.assignmentId, table.memberId] }),
    index('assignees_by_member').on(table.memberId),
  ],
);

/** What an assignment asks of one member in one cycle. Once closed, it stays as evidence. */
export const requirements = sqliteTable(
  'duties',
  {
    id: integer('id').primaryKey(),
    organisationId: organisationId(),
    assignmentId: assignmentId(),
    memberId: memberId(),
    courseId: text('course_id').notNull(),
    assignedAt: integer('assigned_at').notNull(),
    /** When it was first asked, which is before `assignedAt` if it continues another. */
    assignedOn: text('assigned_on').notNull(),
    dueOn: text('due_on').notNull(),
    /** The end of `dueOn` in the organisation's time zone. */
    dueAt: integer('due_at').notNull(),
    isStarted: integer('is_started', { mode: 'boolean' }).notNull(),
    completedModules: integer('completed_modules').notNull(),
    completedAt: integer('completed_at'),
    closedAt: integer('closed_at'),
    closedBecause: text('closed_because', {
      enum: ['reset', 'left', 'unassigned', 'withdrawn', 'continued'],
    }),
    remindedOn: text('reminded_on'),
    /** Someone has pressed Remind now, and the message has yet to go. */
    isReminderRequested: integer('is_chased', { mode: 'boolean' }).notNull(),
    // Triggers keep these the same as the member's, so that a report reads one index.
    memberName: text('member_name'),
    department: text('department'),
    managerId: text('manager_id'),
    /**
     * The closed requirement that asked for the same thing before a return, a move, a merge or a new date.
     * That one stays as it was, so past figures do not change, and the two count as one.
     */
    continuesId: integer('continues_id'),
    /** Its assignment's date and days when it was last in step with them. */
    timing: text('timing', { mode: 'json' }).$type<Timing>(),
    /** It was asked of them as they started, so it has its assignment's days whatever the date. */
    isStarter: integer('is_starter', { mode: 'boolean' }),
    /** Set where it was made ahead of a start date, to when it begins. It does not count before then. */
    heldUntil: integer('held_until'),
    /** When its member goes away and comes back, so that figures follow the clock with no job. */
    awayAt: integer('away_at'),
    backAt: integer('back_at'),
    /** Set where it fell due while they were away: the date that it had, and the days given for it. */
    usualDueOn: text('usual_due_on'),
    daysAfterReturn: integer('days_after_return'),
  },
  (table) => [
    uniqueIndex('one_open_duty')
      .on(table.assignmentId, table.memberId)
      .where(sql`closed_at is null`),
    index('duties_by_member').on(table.memberId, table.closedAt),
    index('duties_by_organisation').on(table.organisationId, table.closedAt),
    index('open_duties_by_department')
      .on(
        table.organisationId,
        sql`${table.department} collate nocase`,
        table.courseId,
        table.assignmentId,
        table.completedAt,
        table.dueAt,
        table.isStarted,
        table.completedModules,
        table.memberName,
        table.heldUntil,
        table.awayAt,
        table.backAt,
        table.closedAt,
      )
      .where(sql`closed_at is null`),
    index('open_duties_by_manager')
      .on(
        table.organisationId,
        table.managerId,
        table.completedAt,
        table.dueAt,
        table.isStarted,
        table.courseId,
        table.assignmentId,
        table.heldUntil,
        table.awayAt,
        table.backAt,
        table.closedAt,
      )
      .where(sql`closed_at is null`),
  ],
);
/** By how much each of an assignment's figures moved at a time, kept by triggers on `duties`. */
export const requirementMovements = sqliteTable(
  'duty_movements',
  {
    assignmentId: assignmentId(),
    at: integer('at').notNull(),
    assigned: integer('assigned').notNull(),
    completed: integer('completed').notNull(),
    overdue: integer('overdue').notNull(),
  },
  (table) => [primaryKey({ columns: [table.assignmentId, table.at] })],
);

export type Requirement = typeof requirements.$inferSelect;
