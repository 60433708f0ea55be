import { DEFAULT_COOKIE_CHOICES, type CookieChoices } from '@cybershield/core';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** better-auth reads and writes its own times as dates. */
export const timestamps = () => ({
  createdAt: integer('created_at', { mode: 'timestamp_ms' }).notNull(),
  updatedAt: integer('updated_at', { mode: 'timestamp_ms' }).notNull(),
});

/** Someone who can sign in: better-auth's "user". */
export const accounts = sqliteTable(
  'accounts',
  {
    id: text('id').primaryKey(),
    name: text('name').notNull(),
    email: text('email').notNull().unique(),
    emailVerified: integer('email_verified', { mode: 'boolean' }).notNull(),
    image: text('image'),
    ...timestamps(),
    firstName: text('first_name').notNull(),
    lastName: text('last_name').notNull(),
    mustResetPassword: integer('must_reset_password', { mode: 'boolean' }).notNull().default(false),
    /** The version of the terms and privacy policy last accepted. */
    termsVersion: text('terms_version'),
    consentedAt: integer('consented_at'),
    cookies: text('cookies', { mode: 'json' })
      .$type<CookieChoices>()
      .notNull()
      .default(DEFAULT_COOKIE_CHOICES),
    lastSignInAt: integer('last_sign_in_at'),
  },
  (table) => [index('accounts_by_time').on(table.createdAt)],
);
export type Account = typeof accounts.$inferSelect;

export const accountId = () =>
  text('account_id')
    .notNull()
    .references(() => accounts.id, { onDelete: 'cascade' });

/** An account's password hash: better-auth's "account". Its OAuth columns are always empty. */
export const credentials = sqliteTable('credentials', {
  id: text('id').primaryKey(),
  userId: accountId().unique(),
  providerId: text('provider_id').notNull(),
  accountId: text('provider_account_id').notNull(),
  password: text('password'),
  accessToken: text('access_token'),
  refreshToken: text('refresh_token'),
  idToken: text('id_token'),
  accessTokenExpiresAt: integer('access_token_expires_at', { mode: 'timestamp_ms' }),
  refreshTokenExpiresAt: integer('refresh_token_expires_at', { mode: 'timestamp_ms' }),
  scope: text('scope'),
  ...timestamps(),
});

/** better-auth requires this table. It stays empty: its tokens cannot tell used from expired. */
export const verifications = sqliteTable('verifications', {
  id: text('id').primaryKey(),
  identifier: text('identifier').notNull(),
  value: text('value').notNull(),
  expiresAt: integer('expires_at', { mode: 'timestamp_ms' }).notNull(),
  ...timestamps(),
});

/** A link that was e-mailed. The token is this id under a seal, so the table opens nothing. */
export const links = sqliteTable(
  'links',
  {
    id: text('id').primaryKey(),
    accountId: accountId(),
    purpose: text('purpose', { enum: ['verify-email', 'reset-password'] }).notNull(),
    expiresAt: integer('expires_at').notNull(),
    usedAt: integer('used_at'),
  },
  (table) => [index('links_by_account').on(table.accountId)],
);
export type Link = typeof links.$inferSelect;
