import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, unique } from 'drizzle-orm/sqlite-core';
import { changedAt } from '../../platform/db/changed-at';
import { memberId } from '../../people/members/tables';
import { organisationId } from '../../people/organisations/tables';

/** A certificate holds its own wording, so that later names and content never change it. */
export const certificates = sqliteTable(
  'certificates',
  {
    id: text('id').primaryKey(),
    organisationId: organisationId(),
    memberId: memberId(),
    /** Both null on an all-courses certificate. */
    courseId: text('course_id'),
    cycle: integer('cycle'),
    number: text('number').notNull(),
    verifyToken: text('verify_token').notNull().unique(),
    name: text('name').notNull(),
    title: text('title').notNull(),
    topics: text('topics', { mode: 'json' }).$type<string[]>().notNull(),
    issuedAt: integer('issued_at').notNull(),
    /** The answer that earned it, so that a repeat of that answer gets it again. */
    actionId: text('action_id').notNull(),
    /** The all-courses certificate that this course's certificate has counted towards. */
    countedIn: text('counted_in'),
    changedAt: changedAt(),
  },
  (table) => [
    unique('one_certificate_per_cycle').on(table.memberId, table.courseId, table.cycle),
    index('certificates_by_organisation').on(
      table.organisationId,
      table.id,
      table.changedAt,
      table.issuedAt,
      table.courseId,
    ),
    index('certificates_by_time')
      .on(table.issuedAt)
      .where(sql`course_id is not null`),
  ],
);
export type StoredCertificate = typeof certificates.$inferSelect;
