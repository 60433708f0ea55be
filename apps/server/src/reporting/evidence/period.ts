import { and, gte, lt, type SQLWrapper } from 'drizzle-orm';
import { ApiError } from '../../platform/http/api-error';
import { dayInWords, dayOf, endOf, timeOn, type Day } from '../../people/calendar/calendar';
import { wasInGroup } from '../../people/groups/membership';
import type { Group } from '../../people/groups/tables';
import type { ProgrammeNow } from '../../programme/settings/settings';

/** Whole days on an organisation's calendar, going no further than now. A group narrows it to its people. */
export function periodOf(
  { organisationId, timeZone, today }: ProgrammeNow,
  from: Day,
  to: Day,
  now: number,
  group?: Group,
) {
  if (from > today) throw new ApiError('INVALID_REQUEST', 'from: Choose today or an earlier date.');
  if (to < from)
    throw new ApiError('INVALID_REQUEST', 'to: Choose a date that is not before the first.');
  const [start, end] = [timeOn(from, 0, timeZone), Math.min(endOf(to, timeZone), now + 1)];
  if (group && (end <= group.createdAt || start >= (group.deletedAt ?? Infinity))) {
    const day = (time: number) => dayInWords(dayOf(time, timeZone));
    const until = group.deletedAt ? ` and deleted on ${day(group.deletedAt)}` : '';
    const life = `${group.name} was created on ${day(group.createdAt)}${until}`;
    throw new ApiError('INVALID_REQUEST', `${life}, so it had nobody on those dates.`);
  }
  return {
    groupName: group?.name,
    includes: (memberId: SQLWrapper) => group && wasInGroup(group.id, { start, end }, memberId),
    ...{ organisationId, timeZone, today, from, to: to < today ? to : today, start, end },
    holds: (time: SQLWrapper) => and(gte(time, start), lt(time, end)),
  };
}
export type Period = ReturnType<typeof periodOf>;
