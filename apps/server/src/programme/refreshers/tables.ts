import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { memberId } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';

/** A question as it was drawn, by the version of its module, so that an edit cannot change it. */
export interface Asked {
  moduleId: string;
  version: string;
  questionId: string;
  optionIds: string[];
}

export const LAST_MONTH = 12;
const MONTHS = '(finished_at - completed_at) / 2592000000';
/** The 30 days since completion in which it was finished, from 1. An index holds this very text. */
export const monthTaken = sql.raw(
  `case when ${MONTHS} < ${LAST_MONTH} then ${MONTHS} + 1 else ${LAST_MONTH} end`,
);
export const answersGiven = sql.raw('json_array_length(answers)');

/** Apart from all that decides a completion. */
export const refreshers = sqliteTable(
  'refreshers',
  {
    id: text('id').primaryKey(),
    organisationId: organisationId(),
    memberId: memberId(),
    /** The member's latest completion when it began. */
    completedAt: integer('completed_at').notNull(),
    asked: text('asked', { mode: 'json' }).$type<Asked[]>().notNull(),
    answers: text('answers', { mode: 'json' })
      .$type<{ optionId: string; correct: boolean }[]>()
      .notNull(),
    correct: integer('correct').notNull(),
    startedAt: integer('started_at').notNull(),
    finishedAt: integer('finished_at'),
  },
  (table) => [
    index('refreshers_by_member').on(table.memberId, table.finishedAt),
    index('refreshers_by_organisation').on(table.organisationId),
    index('finished_refreshers')
      .on(
        table.organisationId,
        monthTaken,
        table.memberId,
        table.correct,
        answersGiven,
        table.finishedAt,
      )
      .where(sql`finished_at is not null`),
    uniqueIndex('one_open_refresher')
      .on(table.memberId)
      .where(sql`finished_at is null`),
  ],
);
export type StoredRefresher = typeof refreshers.$inferSelect;
