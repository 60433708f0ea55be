import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { memberId } from '../../people/members/tables';

/** When a member was last sent a reminder of any kind, a digest, and a prompt to do a refresher. */
export const reminderLog = sqliteTable('nudges', {
  memberId: memberId().primaryKey(),
  sentOn: text('sent_on').notNull(),
  digestOn: text('digest_on'),
  promptedAt: integer('prompted_at'),
});
