import { addMonths, isWarned, LENGTHS, WARNING_MS } from '../oversight/resets';
import { addDays, DAY_MS } from '../time/durations';
import { earlier, later, type Day, type Renewal } from './facts';
import { NO_END } from './time-away';

/** Both the renewal window and the least notice of a shorter interval. */
const WINDOW_DAYS = WARNING_MS / DAY_MS;

/** How long a completion lasts. Each expiry is counted from `anchor`, so that short months move no later one. */
export interface Validity {
  renewal: Renewal;
  anchor: Day;
  periods: number;
  /** The last day, which a notice may have put later than the interval gives. */
  until: Day;
}

const monthsAfter = (day: Day, months: number): Day =>
  new Date(addMonths(Date.parse(day), months)).toISOString().slice(0, 10);

function expiry(renewal: Renewal, anchor: Day, periods: number): Day {
  if (periods === 0) return anchor;
  if (typeof renewal === 'object') {
    // 2000 had a 29 February. Someone who first completes within the window has until the year after.
    const inYear = (year: number) => monthsAfter(`2000-${renewal.yearlyOn}`, (year - 2000) * 12);
    const soonest = addDays(anchor, WINDOW_DAYS);
    const year = Number(soonest.slice(0, 4));
    return inYear(year + periods - Number(inYear(year) > soonest));
  }
  const length = LENGTHS[renewal];
  if (!length) return NO_END;
  return 'days' in length
    ? addDays(anchor, length.days * periods)
    : monthsAfter(anchor, length.months * periods);
}

function hasWindow(renewal: Renewal): boolean {
  if (typeof renewal === 'object') return true;
  const length = LENGTHS[renewal];
  return length !== undefined && isWarned(length);
}

const runningFrom = (renewal: Renewal, anchor: Day, periods = 1): Validity => ({
  ...{ renewal, anchor, periods },
  until: expiry(renewal, anchor, periods),
});

export const isRenewalOpen = ({ renewal, until }: Validity, day: Day): boolean =>
  hasWindow(renewal) && addDays(until, -WINDOW_DAYS) <= day && day <= until;

/** A completion runs from its own date or, in the window, from the old expiry. It never shortens one that is still valid. */
export function afterCompletion(old: Validity | undefined, renewal: Renewal, day: Day): Validity {
  if (old && isRenewalOpen(old, day)) {
    return old.until === expiry(renewal, old.anchor, old.periods)
      ? runningFrom(renewal, old.anchor, old.periods + 1)
      : runningFrom(renewal, old.until);
  }
  const fresh = runningFrom(renewal, day);
  return old && old.until > fresh.until ? old : fresh;
}

/** Another interval applies from the day that it is entered, with notice, and revives nothing that has expired. */
export function afterChange(old: Validity, renewal: Renewal, day: Day): Validity {
  if (old.until < day || JSON.stringify(renewal) === JSON.stringify(old.renewal)) return old;
  const next = runningFrom(renewal, expiry(old.renewal, old.anchor, old.periods - 1));
  const soonest = hasWindow(renewal) ? earlier(old.until, addDays(day, WINDOW_DAYS)) : day;
  return { ...next, until: later(next.until, soonest) };
}
