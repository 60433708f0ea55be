import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Append-only, and free of foreign keys so that an event outlives what it is about. */
export const auditEvents = sqliteTable(
  'audit_events',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    at: integer('at').notNull(),
    organisationId: text('organisation_id'),
    type: text('type').notNull(),
    actorKind: text('actor_kind', {
      enum: ['operator', 'api-key', 'learner', 'account', 'visitor', 'schedule', 'stripe', 'lms'],
    }).notNull(),
    actorId: text('actor_id'),
    address: text('address'),
    userAgent: text('user_agent'),
    /** Empty where it is about nothing that has an id, such as an address with no account. */
    subjectId: text('subject_id').notNull(),
    email: text('email'),
    details: text('details', { mode: 'json' }).$type<Record<string, unknown>>().notNull(),
  },
  (table) => [
    index('audit_events_by_organisation').on(table.organisationId, table.at),
    index('audit_events_by_time').on(table.at),
    index('audit_events_by_subject').on(table.subjectId),
    index('audit_events_by_type').on(table.type, table.at, table.organisationId),
    // Most events are a learner's own, and these two leave them out.
    index('audit_events_by_actor')
      .on(table.actorId)
      .where(sql`actor_id <> subject_id`),
    index('audit_events_by_email')
      .on(table.email)
      .where(sql`email is not null`),
  ],
);
