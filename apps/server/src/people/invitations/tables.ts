import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { memberId } from '../members/tables';

/** An offer of a sign-in to a member. No account is made or touched until it is accepted. */
export const invitations = sqliteTable(
  'invitations',
  {
    id: text('id').primaryKey(),
    memberId: memberId(),
    /** The temporary password, if the admin chose one. */
    passwordHash: text('password_hash'),
    expiresAt: integer('expires_at').notNull(),
    usedAt: integer('used_at'),
    /** When its e-mail was held back, because they had yet to start, were away or had left. */
    heldAt: integer('held_at'),
  },
  (table) => [
    index('invitations_by_member').on(table.memberId),
    index('held_invitations')
      .on(table.memberId)
      .where(sql`held_at is not null`),
  ],
);
