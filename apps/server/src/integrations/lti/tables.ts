import { LMS_KINDS } from '@cybershield/core';
import { index, integer, sqliteTable, text, unique } from 'drizzle-orm/sqlite-core';
import { memberId, members } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';
import type { Platform } from './connections/fields';
import type { ProblemCode } from './diagnostics/problems';

/** One organisation's registration with one LMS. Nothing in it is unique across organisations. */
export const ltiConnections = sqliteTable(
  'lti_connections',
  {
    id: text('id').primaryKey(),
    organisationId: organisationId(),
    name: text('name').notNull(),
    kind: text('kind', { enum: LMS_KINDS }).notNull(),
    /** Null until the LMS has registered, or an admin has entered its details. */
    platform: text('platform', { mode: 'json' }).$type<Platform>(),
    isEnabled: integer('is_enabled', { mode: 'boolean' }).notNull(),
    trustsEmail: integer('trusts_email', { mode: 'boolean' }).notNull(),
    invitationHash: text('invitation_hash'),
    invitationExpiresAt: integer('invitation_expires_at'),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [index('lti_connections_by_organisation').on(table.organisationId)],
);
export type Connection = typeof ltiConnections.$inferSelect;
export type Registered = Connection & { platform: Platform };

const connectionId = () =>
  text('connection_id')
    .notNull()
    .references(() => ltiConnections.id, { onDelete: 'cascade' });

/** Our keys. Each is published before it signs and after, since an LMS caches the set. */
export const ltiKeys = sqliteTable(
  'lti_keys',
  {
    id: text('id').primaryKey(),
    connectionId: connectionId(),
    publicKey: text('public_key').notNull(),
    /** Encrypted. */
    privateKey: text('private_key').notNull(),
    signsFrom: integer('signs_from').notNull(),
    withdrawnAt: integer('withdrawn_at'),
  },
  (table) => [index('lti_keys_by_connection').on(table.connectionId)],
);

/** A launch between its login and its id_token. */
export const ltiLogins = sqliteTable('lti_logins', {
  state: text('state').primaryKey(),
  connectionId: connectionId(),
  nonce: text('nonce').notNull(),
  secretHash: text('secret_hash').notNull(),
  /** After `started`, where the browser keeps the secret. */
  step: text('step', { enum: ['started', 'cookie', 'storage', 'spent'] }).notNull(),
  /** What the LMS sent to the login. */
  request: text('request', { mode: 'json' }).$type<Record<string, string>>().notNull(),
  expiresAt: integer('expires_at').notNull(),
});
export type Login = typeof ltiLogins.$inferSelect;

/** A link in one class of an LMS, to a module, to a course, or with neither to every course. */
export const ltiActivities = sqliteTable(
  'lti_activities',
  {
    /** A hash of the LMS's ids for it, and of what it opens. */
    id: text('id').primaryKey(),
    connectionId: connectionId(),
    resourceLinkId: text('resource_link_id').notNull(),
    title: text('title').notNull(),
    classTitle: text('class_title'),
    courseId: text('course_id'),
    moduleId: text('module_id'),
    /** Its column in the gradebook, or else the list in which one can be found or made. */
    lineItemUrl: text('line_item_url'),
    lineItemsUrl: text('line_items_url'),
    /** The LMS has said that this link cannot be given a column. */
    refusesColumn: integer('refuses_column', { mode: 'boolean' }).notNull().default(false),
    membershipsUrl: text('memberships_url'),
  },
  (table) => [index('lti_activities_by_connection').on(table.connectionId)],
);
export type Activity = typeof ltiActivities.$inferSelect;

/** One for each learner who has opened an activity. Its delivery in the outbox has the same id. */
export const ltiGrades = sqliteTable(
  'lti_grades',
  {
    id: text('id').primaryKey(),
    activityId: text('activity_id')
      .notNull()
      .references(() => ltiActivities.id, { onDelete: 'cascade' }),
    subject: text('subject').notNull(),
    memberId: memberId(),
    /** When they last completed the activity. Until they have, there is nothing to send. */
    completedAt: integer('completed_at'),
    /** The completion that the LMS has been told of. */
    sentCompletedAt: integer('sent_completed_at'),
    /** 100 once complete. Release 0.1.0 also stored and sent a share of the work. */
    score: integer('score').notNull(),
    sentScore: integer('sent_score').notNull(),
    /** The last timestamp given to the LMS, which takes only later ones. */
    stampedAt: integer('stamped_at').notNull(),
    problem: text('problem').$type<ProblemCode>(),
    detail: text('detail'),
    changedAt: integer('changed_at').notNull(),
  },
  (table) => [
    unique('one_grade_per_subject').on(table.activityId, table.subject),
    index('lti_grades_by_member').on(table.memberId),
  ],
);
export type Grade = typeof ltiGrades.$inferSelect;

/** What a connection's diagnostics show. */
export const ltiEvents = sqliteTable(
  'lti_events',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    reference: text('reference').notNull(),
    connectionId: connectionId(),
    at: integer('at').notNull(),
    kind: text('kind', {
      enum: ['registration', 'launch', 'learner', 'teacher', 'preview', 'picker', 'class-list'],
    }).notNull(),
    memberId: text('member_id').references(() => members.id, { onDelete: 'cascade' }),
    /** Null when it went well. */
    problem: text('problem').$type<ProblemCode>(),
    detail: text('detail'),
  },
  (table) => [
    index('lti_events_by_connection').on(table.connectionId, table.at),
    index('lti_events_by_member').on(table.memberId),
  ],
);
