import { expect, it } from 'vitest';
import { dayOf, endOf, nextWorkingTime } from './calendar';

const LONDON = 'Europe/London';
const iso = (time: number) => new Date(time).toISOString().replace(':00.000', '');

it.each([
  ['2026-03-28', LONDON, '2026-03-29T00:00Z'],
  ['2026-03-29', LONDON, '2026-03-29T23:00Z'],
  ['2026-10-24', LONDON, '2026-10-24T23:00Z'],
  ['2026-10-25', LONDON, '2026-10-26T00:00Z'],
  ['2026-12-31', 'Pacific/Auckland', '2026-12-31T11:00Z'],
  // Its clocks skip midnight.
  ['2026-09-05', 'America/Santiago', '2026-09-06T04:00Z'],
])('ends %s in %s at %s', (day, zone, end) => {
  const time = endOf(day, zone);
  expect([iso(time), dayOf(time - 1, zone), dayOf(time, zone) > day]).toEqual([end, day, true]);
});

it.each([
  ['2026-03-27T16:59Z', '2026-03-27T16:59Z'],
  ['2026-03-27T17:00Z', '2026-03-30T08:00Z'],
  ['2026-03-30T16:00Z', '2026-03-31T08:00Z'],
  ['2026-10-23T07:59Z', '2026-10-23T08:00Z'],
  ['2026-10-23T16:00Z', '2026-10-26T09:00Z'],
  ['2026-10-26T16:30Z', '2026-10-26T16:30Z'],
])('finds working hours in London from %s at %s', (time, next) => {
  expect(iso(nextWorkingTime(Date.parse(time), LONDON))).toBe(next);
});
