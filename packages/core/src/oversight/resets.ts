import { DAY_MS } from '../time/durations';

/** What an admin or a manager chooses for everyone. */
export const GROUP_INTERVALS = ['none', '3months', '6months', '9months', '12months'] as const;
export type GroupInterval = (typeof GROUP_INTERVALS)[number];

/** What can be chosen for one person and one course. */
export const COURSE_INTERVALS = [
  'daily',
  'weekly',
  'monthly',
  'quarterly',
  'yearly',
  'never',
] as const;
export type CourseInterval = (typeof COURSE_INTERVALS)[number];
export type ResetInterval = GroupInterval | CourseInterval;

export const WARNING_MS = 30 * DAY_MS;
const WARNED_FROM_DAYS = 90;

type Length = { days: number } | { months: number };
export const isWarned = (length: Length) => 'months' in length || length.days >= WARNED_FROM_DAYS;

export const LENGTHS: Partial<Record<ResetInterval, Length>> = {
  daily: { days: 1 },
  weekly: { days: 7 },
  monthly: { days: 30 },
  quarterly: { days: 90 },
  yearly: { days: 365 },
  '3months': { months: 3 },
  '6months': { months: 6 },
  '9months': { months: 9 },
  '12months': { months: 12 },
};

/** In UTC. A day that the month lacks becomes its last: 31 January and 3 months is 30 April. */
export function addMonths(time: number, months: number): number {
  const date = new Date(time);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  return date.setUTCDate(Math.min(day, date.getUTCDate()));
}

/** A time for which an organisation had no subscription. */
export interface Lapse {
  from: number;
  to: number;
}

/**
 * When a completed course starts again, and when to warn of it. Null if it never does. A warning that
 * falls in one of the `lapses`, oldest first, waits for its end and still gives the whole notice.
 */
export function resetSchedule(completedAt: number, interval: ResetInterval, lapses: Lapse[] = []) {
  const length = LENGTHS[interval];
  if (!length) return null;
  const dueAt =
    'days' in length ? completedAt + length.days * DAY_MS : addMonths(completedAt, length.months);
  if (!isWarned(length)) return { dueAt, warnAt: null };
  const warnAt = lapses.reduce(
    (time, { from, to }) => (from <= time && time < to ? to : time),
    dueAt - WARNING_MS,
  );
  return { dueAt: warnAt + WARNING_MS, warnAt };
}

/** By interval, how long after a completion there is certainly nothing to do. No month is under 28 days. */
export const QUIET_MS = Object.fromEntries(
  Object.entries(LENGTHS).map(([interval, length]) => {
    const days = 'days' in length ? length.days : length.months * 28;
    return [interval, days * DAY_MS - (isWarned(length) ? WARNING_MS : 0)];
  }),
);

/** The most specific setting wins. Null inherits; "none" and "never" are choices, which stop resets. */
export function chooseInterval(settings: {
  course: CourseInterval | null;
  team: GroupInterval | null;
  organisation: GroupInterval;
}) {
  if (settings.course) return { interval: settings.course, setBy: 'course' } as const;
  if (settings.team) return { interval: settings.team, setBy: 'team' } as const;
  return { interval: settings.organisation, setBy: 'organisation' } as const;
}
