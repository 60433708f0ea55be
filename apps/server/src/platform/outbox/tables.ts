import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** These two tables belong to `people`, so the foreign keys below know them only by name. */
const idIn = (table: 'accounts' | 'members') => sqliteTable(table, { id: text('id') }).id;

/** Whatever leaves the server. A row is written in the same commit as its cause. */
export const outbox = sqliteTable(
  'outbox',
  {
    id: text('id').primaryKey(),
    kind: text('kind', { enum: ['mail', 'grade', 'webhook', 'reminder'] }).notNull(),
    /** Its receiver, or whose bulk mail it is. See `lanes.ts`. */
    lane: text('lane').notNull().default('mail'),
    /** Whom it is about, so that erasing a person erases their messages. */
    accountId: text('account_id').references(() => idIn('accounts'), { onDelete: 'cascade' }),
    memberId: text('member_id').references(() => idIn('members'), { onDelete: 'cascade' }),
    recipient: text('recipient').notNull(),
    summary: text('summary').notNull(),
    /** Encrypted, since it may hold a link that opens an account. Emptied on delivery. */
    payload: text('payload').notNull(),
    status: text('status', { enum: ['queued', 'delivered', 'failed'] }).notNull(),
    attempts: integer('attempts').notNull(),
    dueAt: integer('due_at').notNull(),
    /** Until then, one process is delivering it and no other may. */
    leasedUntil: integer('leased_until').notNull().default(0),
    lastError: text('last_error'),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [
    index('outbox_by_due').on(table.status, table.dueAt),
    index('outbox_by_lane').on(table.status, table.lane, table.dueAt),
    index('outbox_by_account').on(table.accountId),
    index('outbox_by_member').on(table.memberId),
  ],
);
export type OutboxRow = typeof outbox.$inferSelect;

/** A receiver that has asked to be left alone. Nothing in its lane is sent until then. */
export const lanePauses = sqliteTable('lane_pauses', {
  lane: text('lane').primaryKey(),
  until: integer('until').notNull(),
});
