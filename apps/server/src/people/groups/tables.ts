import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { memberId } from '../members/tables';
import { organisationId } from '../organisations/tables';
import type { Rule } from './rule';

/** A named list of people, or a rule over their fields. A deleted one stays, for past evidence. */
export const groups = sqliteTable(
  'member_groups',
  {
    id: text('id').primaryKey(),
    organisationId: organisationId(),
    name: text('name').notNull(),
    /** The name without its case and spacing. */
    nameKey: text('name_key').notNull(),
    /** Null for a list. */
    rule: text('rule', { mode: 'json' }).$type<Rule>(),
    /** The day from which a rule counts "the last 90 days". A job moves it on. */
    matchedOn: text('matched_on'),
    createdAt: integer('created_at').notNull(),
    deletedAt: integer('deleted_at'),
  },
  (table) => [
    index('groups_by_organisation').on(table.organisationId, table.deletedAt),
    uniqueIndex('one_group_of_a_name')
      .on(table.organisationId, table.nameKey)
      .where(sql`deleted_at is null`),
  ],
);
export type Group = typeof groups.$inferSelect;

/** A spell in a group, of either kind. Deactivation does not end it, so a returner is still there. */
export const groupMembers = sqliteTable(
  'group_members',
  {
    groupId: text('group_id')
      .notNull()
      .references(() => groups.id, { onDelete: 'cascade' }),
    memberId: memberId(),
    beganAt: integer('began_at').notNull(),
    endedAt: integer('ended_at'),
  },
  (table) => [
    uniqueIndex('one_open_group_member')
      .on(table.memberId, table.groupId)
      .where(sql`ended_at is null`),
    index('group_members_by_member').on(table.memberId),
    index('group_members_by_group').on(table.groupId, table.endedAt, table.memberId, table.beganAt),
  ],
);
