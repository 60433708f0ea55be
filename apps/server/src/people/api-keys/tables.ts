import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { organisationId } from '../organisations/tables';

export const SCOPES = ['tokens:create', 'members:read', 'members:write', 'records:read'] as const;
export type Scope = (typeof SCOPES)[number];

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
