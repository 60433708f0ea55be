import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { organisationId } from '../organisations/tables';
import type { Scope } from '../../platform/http/scopes';

export const apiKeys = sqliteTable('api_keys', {
  id: text('id').primaryKey(),
  organisationId: organisationId(),
  name: text('name').notNull(),
  hash: text('hash').notNull().unique(),
  /** The secret's last four characters, by which its owner can recognise it. */
  hint: text('hint').notNull(),
  scopes: text('scopes', { mode: 'json' }).$type<Scope[]>().notNull(),
  createdAt: integer('created_at').notNull(),
  lastUsedAt: integer('last_used_at'),
  revokedAt: integer('revoked_at'),
});
