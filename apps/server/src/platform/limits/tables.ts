import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const rateLimits = sqliteTable(
  'rate_limits',
  {
    /** A keyed hash of the limit's name and whom it is about, so the table lists nobody. */
    subject: text('subject').notNull(),
    /** Empty where the count is for every address together. */
    address: text('address').notNull(),
    count: integer('count').notNull(),
    resetsAt: integer('resets_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.subject, table.address] })],
);
