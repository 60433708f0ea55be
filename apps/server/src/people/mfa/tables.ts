import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { accountId } from '../accounts/tables';

/** An account's authenticator app. Setting it up again makes a new factor. */
export const mfaFactors = sqliteTable('mfa_factors', {
  id: text('id').primaryKey(),
  accountId: accountId().unique(),
  /** Encrypted. */
  secret: text('secret').notNull(),
  /** The 30-second step of the last code accepted. Only a later one will do. */
  lastStep: integer('last_step').notNull(),
  /** False from when recovery codes are issued until their owner says that they have saved them. */
  hasSavedCodes: integer('has_saved_codes', { mode: 'boolean' }).notNull().default(true),
  createdAt: integer('created_at').notNull(),
});
export type Factor = typeof mfaFactors.$inferSelect;

/** The unused recovery codes, as keyed hashes. */
export const recoveryCodes = sqliteTable(
  'recovery_codes',
  {
    factorId: text('factor_id')
      .notNull()
      .references(() => mfaFactors.id, { onDelete: 'cascade' }),
    hash: text('hash').notNull(),
  },
  (table) => [primaryKey({ columns: [table.factorId, table.hash] })],
);
