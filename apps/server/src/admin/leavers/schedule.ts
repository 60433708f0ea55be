import { addDays, addMonths } from '@cybershield/core';
import { and, eq, lt } from 'drizzle-orm';
import { dayOf, endOf, type Day } from '../../people/calendar/calendar';
import { members, type Member } from '../../people/members/tables';
import { requireOrganisation } from '../../people/organisations/operations';
import type { Deps } from '../../platform/deps';
import { readProgramme } from '../../programme/settings/settings';

export const NOTICE_DAYS = 30;

export interface Retention {
  months: number;
  timeZone: string;
  today: Day;
}

/** How long an organisation keeps its leavers, or null if it has chosen no period. */
export async function readRetentionPeriod(
  deps: Deps,
  organisationId: string,
): Promise<Retention | null> {
  const { leaverRetentionMonths: months } = await requireOrganisation(deps, organisationId);
  if (months === null) return null;
  const { timeZone, today } = await readProgramme(deps, organisationId);
  return { months, timeZone, today };
}

const monthsAfter = (day: Day, months: number): Day =>
  dayOf(addMonths(Date.parse(day), months), 'UTC');

export const leaversOf = (organisationId: string) =>
  and(eq(members.organisationId, organisationId), eq(members.status, 'deactivated'));

/** Leavers whose period ends within some days from today, or has ended. */
export function periodEndsWithin({ months, timeZone, today }: Retention, days: number) {
  const limit = addDays(today, days);
  let leftBy = monthsAfter(limit, -months);
  // A period from the 31st also ends on the last day of a shorter month.
  while (monthsAfter(addDays(leftBy, 1), months) <= limit) leftBy = addDays(leftBy, 1);
  return lt(members.leftAt, endOf(leftBy, timeZone));
}

/** The day on which a leaver would be erased if the admins were told today. */
export function earliestErasure({ months, timeZone, today }: Retention, leftAt: number): Day {
  const periodEnd = monthsAfter(dayOf(leftAt, timeZone), months);
  const noticeEnd = addDays(today, NOTICE_DAYS);
  return periodEnd > noticeEnd ? periodEnd : noticeEnd;
}

/** When a member is due to be erased, if they are. */
export async function erasureOf(deps: Deps, { organisationId, leftAt, erasesOn }: Member) {
  const retention = leftAt !== null && (await readRetentionPeriod(deps, organisationId));
  if (!retention) return null;
  return { on: erasesOn ?? earliestErasure(retention, leftAt), isNotified: erasesOn !== null };
}
