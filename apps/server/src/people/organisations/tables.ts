import { GROUP_INTERVALS } from '@cybershield/core';
import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const organisations = sqliteTable('organisations', {
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  createdAt: integer('created_at').notNull(),
  resetInterval: text('reset_interval', { enum: GROUP_INTERVALS }).notNull().default('12months'),
  /** How long a leaver is kept before they are erased. Null keeps them until an admin deletes them. */
  leaverRetentionMonths: integer('leaver_retention_months'),
});

/** The organisation that quinl users belong to. It has no subscription, and needs none. */
export const PROVIDER = { id: 'provider', name: 'CyberShield' };

export const organisationId = () =>
  text('organisation_id')
    .notNull()
    .references(() => organisations.id, { onDelete: 'cascade' });

export const subscriptions = sqliteTable('subscriptions', {
  organisationId: organisationId().primaryKey(),
  source: text('source', { enum: ['manual', 'stripe'] }).notNull(),
  seats: integer('seats').notNull(),
  /** Null when it has no end. */
  endsAt: integer('ends_at'),
});

export const allowedOrigins = sqliteTable(
  'allowed_origins',
  { organisationId: organisationId(), origin: text('origin').notNull() },
  (table) => [primaryKey({ columns: [table.organisationId, table.origin] })],
);
