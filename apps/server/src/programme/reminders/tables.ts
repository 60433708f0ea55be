import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { memberId } from '../../people/members/tables';

/** When a member was last sent a reminder of any kind, a digest, and a prompt to do a refresher. */
export const reminderLog = sqliteTable('nudges', {
  memberId: memberId().primaryKey(),
  sentOn: text('sent_on').notNull(),
  digestOn: text('digest_on'),
  promptedAt: integer('prompted_at'),
});

/** Those to whom reminders have come for people with no address, as a list to print. */
export const printLists = sqliteTable('print_lists', {
  memberId: memberId().primaryKey(),
  /** Someone's reminder has fallen due since the last list. */
  isOwed: integer('is_owed', { mode: 'boolean' }).notNull(),
  sentOn: text('sent_on'),
});
