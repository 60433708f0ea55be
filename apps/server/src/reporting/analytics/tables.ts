import { sqliteTable, text, integer, primaryKey } from 'drizzle-orm/sqlite-core';
import { memberId } from '../../people/members/tables';

/** How many members started a quiz in each day, week and month. It names nobody. */
export const activeLearners = sqliteTable(
  'active_learners',
  {
    period: text('period', { enum: ['day', 'week', 'month'] }).notNull(),
    start: integer('start').notNull(),
    learners: integer('learners').notNull(),
  },
  (table) => [primaryKey({ columns: [table.period, table.start] })],
);

/** So that a member counts once in each period. */
export const latestQuizzes = sqliteTable('latest_quizzes', {
  memberId: memberId().primaryKey(),
  startedAt: integer('started_at').notNull(),
});
