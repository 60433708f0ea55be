import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { memberId, members } from '../members/tables';

/**
 * A member's one working card. Replacing or cancelling it deletes the row, and so its session.
 * A trigger does the same when the member gets an account.
 */
export const signInCards = sqliteTable(
  'sign_in_cards',
  {
    id: text('id').primaryKey(),
    memberId: memberId().unique(),
    /** Keyed hashes of the code that is typed, and of that with the backup code after it. */
    codeHash: text('code_hash').notNull().unique(),
    fullCodeHash: text('full_code_hash').notNull(),
    issuedAt: integer('issued_at').notNull(),
    issuedBy: text('issued_by').references(() => members.id, { onDelete: 'set null' }),
    /** A keyed hash. It and the columns below are null until the card is first used. */
    pinHash: text('pin_hash'),
    firstUsedAt: integer('first_used_at'),
    lastUsedAt: integer('last_used_at'),
    /** The version of the terms and privacy policy last accepted. */
    termsVersion: text('terms_version'),
    consentedAt: integer('consented_at'),
  },
  (table) => [index('sign_in_cards_by_issuer').on(table.issuedBy)],
);
export type Card = typeof signInCards.$inferSelect;

/** A card is signed in on one device at a time. */
export const cardSessions = sqliteTable('card_sessions', {
  id: text('id').primaryKey(),
  cardId: text('card_id')
    .notNull()
    .unique()
    .references(() => signInCards.id, { onDelete: 'cascade' }),
  /** The hash of the cookie's value. */
  tokenHash: text('token_hash').notNull().unique(),
  expiresAt: integer('expires_at').notNull(),
  lastActiveAt: integer('last_active_at').notNull(),
});
export type CardSession = typeof cardSessions.$inferSelect;
