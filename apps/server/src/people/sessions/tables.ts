import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { accountId, timestamps } from '../accounts/tables';

/** better-auth's sessions. It is told of no column below `updatedAt`. */
export const sessions = sqliteTable(
  'sessions',
  {
    id: text('id').primaryKey(),
    userId: accountId(),
    /** Useless alone: the cookie must also carry its signature under the secret key. */
    token: text('token').notNull().unique(),
    expiresAt: integer('expires_at', { mode: 'timestamp_ms' }).notNull(),
    ipAddress: text('address'),
    userAgent: text('user_agent'),
    ...timestamps(),
    /** Until sign-in has set this, the session counts as idle and opens nothing. */
    lastActiveAt: integer('last_active_at').notNull().default(0),
    /** The factor that it has given a code for. It is at aal2 while that is still the account's. */
    factorId: text('factor_id'),
    /** An encrypted TOTP secret that is being set up. */
    pendingSecret: text('pending_secret'),
  },
  (table) => [index('sessions_by_account').on(table.userId)],
);
export type Session = typeof sessions.$inferSelect;
