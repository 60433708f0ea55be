import { addDays, DAY_MS } from '@cybershield/core';
import { TZDate } from '@date-fns/tz';

/** A date on an organisation's own calendar, as 2026-03-29. Such dates sort as text. */
export type Day = string;

const WORKING_HOURS = { from: 9, until: 17 };

const formats = new Map<string, Intl.DateTimeFormat>();

export function dayOf(time: number, timeZone: string): Day {
  // This locale writes year, month, day.
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  formats.set(timeZone, format);
  return format.format(time);
}

export const daysBetween = (from: Day, to: Day): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** When the clocks there show this hour, however long the day is. */
export function timeOn(day: Day, hour: number, timeZone: string): number {
  const date = new Date(day);
  return new TZDate(
    date.getUTCFullYear(),
    date.getUTCMonth(),
    date.getUTCDate(),
    hour,
    timeZone,
  ).getTime();
}

/** The first moment that is past a day. */
export const endOf = (day: Day, timeZone: string): number => timeOn(addDays(day, 1), 0, timeZone);

const sinceMonday = (day: Day) => (new Date(day).getUTCDay() + 6) % 7;
export const mondayOf = (day: Day): Day => addDays(day, -sinceMonday(day));

/** The time given if it is in working hours, or else when they next begin. */
export function nextWorkingTime(time: number, timeZone: string): number {
  for (let day = dayOf(time, timeZone); ; day = addDays(day, 1)) {
    if (sinceMonday(day) < 5 && time < timeOn(day, WORKING_HOURS.until, timeZone)) {
      return Math.max(time, timeOn(day, WORKING_HOURS.from, timeZone));
    }
  }
}

const inWords = new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', dateStyle: 'long' });
export const dayInWords = (day: Day): string => inWords.format(Date.parse(day));

/** The zone's usual spelling, or undefined if there is no such zone. */
export function knownTimeZone(timeZone: string): string | undefined {
  try {
    return /^[a-z]/i.test(timeZone)
      ? new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone
      : undefined;
  } catch {
    return undefined;
  }
}
