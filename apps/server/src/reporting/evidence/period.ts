import { and, gte, lt, type SQLWrapper } from 'drizzle-orm';
import { ApiError } from '../../platform/http/api-error';
import { endOf, timeOn, type Day } from '../../people/calendar/calendar';
import type { ProgrammeNow } from '../../programme/settings/settings';

/** Whole days on an organisation's calendar, going no further than now. */
export function periodOf(
  { organisationId, timeZone, today }: ProgrammeNow,
  from: Day,
  to: Day,
  now: number,
) {
  if (from > today) throw new ApiError('INVALID_REQUEST', 'from: Choose today or an earlier date.');
  if (to < from)
    throw new ApiError('INVALID_REQUEST', 'to: Choose a date that is not before the first.');
  const [start, end] = [timeOn(from, 0, timeZone), Math.min(endOf(to, timeZone), now + 1)];
  return {
    ...{ organisationId, timeZone, today, from, to: to < today ? to : today, start, end },
    holds: (time: SQLWrapper) => and(gte(time, start), lt(time, end)),
  };
}
export type Period = ReturnType<typeof periodOf>;
