import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { memberId } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';

/** Running totals of first attempts, so that a report need not read them all. They name nobody. */
export const questionTallies = sqliteTable(
  'question_tallies',
  {
    organisationId: organisationId(),
    courseId: text('course_id').notNull(),
    moduleId: text('module_id').notNull(),
    questionId: text('question_id').notNull(),
    asked: integer('asked').notNull(),
    missed: integer('missed').notNull(),
    /** Attempts that began with this question, and how many of those passed. */
    opened: integer('opened').notNull(),
    passed: integer('passed').notNull(),
  },
  (table) => [
    primaryKey({
      columns: [table.organisationId, table.courseId, table.moduleId, table.questionId],
    }),
  ],
);
export type Tally = typeof questionTallies.$inferSelect;

/** The same totals for everyone beneath the manager of a large team, as last counted. */
export const teamTallies = sqliteTable('team_tallies', {
  managerId: memberId().primaryKey(),
  countedAt: integer('counted_at').notNull(),
  tallies: text('tallies', { mode: 'json' }).$type<Tally[]>().notNull(),
});
