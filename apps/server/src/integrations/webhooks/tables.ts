import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { members } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';
import type { EventType } from './events';

export const webhooks = sqliteTable(
  'webhooks',
  {
    id: text('id').primaryKey(),
    organisationId: organisationId(),
    url: text('url').notNull(),
    events: text('events', { mode: 'json' }).$type<EventType[]>().notNull(),
    isEnabled: integer('is_enabled', { mode: 'boolean' }).notNull(),
    /** Encrypted. The one before it signs too for a while, so a receiver has time to change over. */
    secret: text('secret').notNull(),
    oldSecret: text('old_secret'),
    oldSecretUntil: integer('old_secret_until'),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [index('webhooks_by_organisation').on(table.organisationId)],
);
export type Webhook = typeof webhooks.$inferSelect;

/** One event for one webhook. Its delivery in the outbox has the same id. */
export const webhookMessages = sqliteTable(
  'webhook_messages',
  {
    id: text('id').primaryKey(),
    webhookId: text('webhook_id')
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    /** So that erasing a person erases what was said about them. */
    memberId: text('member_id').references(() => members.id, { onDelete: 'cascade' }),
    type: text('type').$type<EventType | 'webhook.test'>().notNull(),
    at: integer('at').notNull(),
    data: text('data', { mode: 'json' }).$type<object>().notNull(),
    triedAt: integer('tried_at'),
    /** The HTTP status of the last answer. */
    answered: integer('answered'),
  },
  (table) => [
    index('webhook_messages_by_webhook').on(table.webhookId, table.at),
    index('webhook_messages_by_member').on(table.memberId),
  ],
);
export type WebhookMessage = typeof webhookMessages.$inferSelect;
