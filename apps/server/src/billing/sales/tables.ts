import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const quoteRequests = sqliteTable('quote_requests', {
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  email: text('email').notNull(),
  organisationName: text('organisation_name').notNull(),
  seats: integer('seats').notNull(),
  message: text('message').notNull(),
  createdAt: integer('created_at').notNull(),
});
