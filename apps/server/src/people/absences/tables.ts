import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { memberId } from '../members/tables';
import { organisationId } from '../organisations/tables';

/**
 * A span of dates for which a member is away. It has no reason, which would often be health data.
 * A change ends the row and adds another, so the days that are past stay as they were.
 */
export const absences = sqliteTable(
  'absences',
  {
    id: integer('id').primaryKey(),
    organisationId: organisationId(),
    memberId: memberId(),
    /** The first and last days away, as they were entered. */
    from: text('from_on').notNull(),
    until: text('until_on'),
    /** `admin` is also a manager or a host. An import changes only what an import set. */
    setBy: text('set_by', { enum: ['admin', 'import'] }).notNull(),
    enteredAt: integer('entered_at').notNull(),
    /**
     * The first day that counts, which is not before it was entered. Where it carries on from
     * another with no day between, it is that one's.
     */
    sinceOn: text('since_on').notNull(),
    /** The first day that no longer counts. Null while there is none. */
    backOn: text('back_on'),
    /** When it was ended by hand or replaced. */
    endedAt: integer('ended_at'),
  },
  (table) => [
    index('absences_by_member').on(table.memberId, table.sinceOn, table.backOn),
    index('absences_by_organisation').on(table.organisationId, table.backOn),
    uniqueIndex('one_current_absence')
      .on(table.memberId)
      .where(sql`ended_at is null`),
  ],
);
export type Absence = typeof absences.$inferSelect;
export type Span = Pick<Absence, 'from' | 'until'>;
