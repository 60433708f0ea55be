import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { organisationId } from '../../people/organisations/tables';
import { DEFAULT_TIME_ZONE } from '../../people/calendar/today';

const ESCALATION_DAYS = 14;

/** How an organisation runs its training. With no row, it has `DEFAULTS`. */
export const programmes = sqliteTable('programmes', {
  organisationId: organisationId().primaryKey(),
  timeZone: text('time_zone').notNull(),
  sendsReminders: integer('sends_reminders', { mode: 'boolean' }).notNull(),
  sendsDigests: integer('sends_digests', { mode: 'boolean' }).notNull(),
  /** Where its people learn, and the address that e-mails send them to if that is not here. */
  place: text('place', { enum: ['hosted', 'own-site', 'lms'] }),
  placeUrl: text('place_url'),
  refresherPace: text('refresher_pace', {
    enum: ['spaced', 'monthly', 'quarterly', 'off'],
  }).notNull(),
  hidesChecklist: integer('hides_checklist', { mode: 'boolean' }).notNull(),
  /** How many days overdue someone is when they are raised with their manager's manager. Null for never. */
  escalationDays: integer('escalation_days').default(ESCALATION_DAYS),
  /** Whether mail for someone with no address goes to a manager above them. */
  forwardsReminders: integer('forwards_reminders', { mode: 'boolean' }).notNull().default(true),
});
export type Programme = typeof programmes.$inferSelect;

export const DEFAULTS: Omit<Programme, 'organisationId'> = {
  ...{ timeZone: DEFAULT_TIME_ZONE, sendsReminders: true, sendsDigests: true },
  ...{ place: null, placeUrl: null, refresherPace: 'spaced', hidesChecklist: false },
  ...{ escalationDays: ESCALATION_DAYS, forwardsReminders: true },
};
