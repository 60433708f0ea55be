import { sql } from 'drizzle-orm';
import { check, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Facts about the database itself. */
export const facts = sqliteTable('facts', {
  name: text('name').primaryKey(),
  value: text('value').notNull(),
});

/** Always empty: inserting a row fails, which is how a precondition stops its commit. */
export const preconditions = sqliteTable(
  'preconditions',
  { held: integer('held').notNull() },
  () => [check('precondition_held', sql`false`)],
);
