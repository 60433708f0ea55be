import { sql } from 'drizzle-orm';
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
  type AnySQLiteColumn,
} from 'drizzle-orm/sqlite-core';
import { accounts } from '../accounts/tables';
import { changedAt } from '../../platform/db/changed-at';
import { organisationId } from '../organisations/tables';

export const members = sqliteTable(
  'members',
  {
    id: text('id').primaryKey(),
    organisationId: organisationId(),
    role: text('role', { enum: ['employee', 'manager', 'viewer', 'admin', 'quinl'] }).notNull(),
    /** False only for a viewer who takes no training, and so no seat. */
    trains: integer('trains', { mode: 'boolean' }).notNull().default(true),
    status: text('status', { enum: ['active', 'invited', 'deactivated'] }).notNull(),
    name: text('name').notNull(),
    /** In lower case. Not unique: a host may give two of its people one shared address. */
    email: text('email'),
    createdAt: integer('created_at').notNull(),
    givenName: text('given_name'),
    familyName: text('family_name'),
    /** Null for someone who learns only through a host or an LMS. */
    accountId: text('account_id').references(() => accounts.id, { onDelete: 'set null' }),
    department: text('department'),
    managerId: text('manager_id').references((): AnySQLiteColumn => members.id, {
      onDelete: 'set null',
    }),
    changedAt: changedAt(),
    staffNumber: text('staff_number'),
    // Triggers copy these from their summaries and account, so that a list reads one table.
    modulesDone: integer('modules_done'),
    coursesBegun: integer('courses_begun'),
    coursesDone: integer('courses_done'),
    /** To within a minute, which spares most answers a write. */
    lastLearnedAt: integer('last_learned_at'),
    lastSignInAt: integer('last_sign_in_at'),
    /** Whether they had yet to accept their invitation when they were last deactivated. */
    leftInvited: integer('left_invited', { mode: 'boolean' }),
    /** The deactivated manager to whom they will go back. A trigger clears it when they are moved. */
    formerManagerId: text('former_manager_id').references((): AnySQLiteColumn => members.id, {
      onDelete: 'set null',
    }),
    jobTitle: text('job_title'),
    location: text('location'),
    /** Days on the organisation's calendar, as 2026-03-29. `endsOn` is their last. */
    startsOn: text('starts_on'),
    endsOn: text('ends_on'),
    /** A BCP 47 tag, such as "cy". */
    language: text('language'),
    // What the three labels are compared by. Write them through `withLabelKeys`.
    departmentKey: text('department_key'),
    locationKey: text('location_key'),
    jobTitleKey: text('job_title_key'),
    /** When they were deactivated. Null for anyone who is here. */
    leftAt: integer('left_at'),
    /** The day on which the admins have been told that this leaver will be erased. */
    erasesOn: text('erases_on'),
    /** The address that they have been asked to confirm, and when. */
    proposedEmail: text('proposed_email'),
    proposedAt: integer('proposed_at'),
  },
  (table) => [
    index('members_without_training')
      .on(table.organisationId, table.status)
      .where(sql`trains = 0`),
    index('members_by_status').on(table.organisationId, table.status, table.role),
    index('members_by_organisation').on(table.organisationId),
    index('members_by_time').on(table.createdAt),
    index('members_in_order').on(table.organisationId, table.id),
    index('members_by_address').on(table.email, table.organisationId),
    index('members_by_account').on(table.accountId),
    index('members_by_manager').on(table.managerId, table.organisationId),
    index('managers_by_manager')
      .on(table.managerId, table.id, table.role)
      .where(sql`role <> 'employee'`),
    index('members_by_former_manager')
      .on(table.formerManagerId)
      .where(sql`former_manager_id is not null`),
    index('members_by_end_date')
      .on(table.endsOn)
      .where(sql`ends_on is not null and status <> 'deactivated'`),
    uniqueIndex('one_active_membership')
      .on(table.accountId)
      .where(sql`status = 'active'`),
  ],
);
export type Member = typeof members.$inferSelect;

/** Each organisation's active and invited members, counted by triggers. */
export const headcounts = sqliteTable('headcounts', {
  organisationId: organisationId().primaryKey(),
  people: integer('people').notNull(),
  admins: integer('admins').notNull(),
});

export const memberId = () =>
  text('member_id')
    .notNull()
    .references(() => members.id, { onDelete: 'cascade' });

/** Ties a member to their id in an outside system. */
export const identities = sqliteTable(
  'identities',
  {
    organisationId: organisationId(),
    kind: text('kind', { enum: ['api', 'lti', 'scorm'] }).notNull(),
    issuer: text('issuer').notNull(),
    subject: text('subject').notNull(),
    memberId: memberId(),
    /** The name that the issuer last gave. Only a change to it renames the member. */
    nameGiven: text('name_given').notNull(),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.organisationId, table.kind, table.issuer, table.subject] }),
    // After a merge, a member can have two subjects from one issuer.
    index('identities_by_member').on(table.memberId, table.kind, table.issuer),
  ],
);
export type Identity = Omit<typeof identities.$inferSelect, 'memberId' | 'nameGiven' | 'createdAt'>;

/** Every API key of an organisation shares one issuer, so that a new key duplicates nobody. */
export const apiIdentity = (organisationId: string, externalId: string): Identity => ({
  organisationId,
  kind: 'api',
  issuer: '',
  subject: externalId,
});
