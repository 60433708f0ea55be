export const PERIODS = ['day', 'week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

/** Where each period starts, in UTC: 30 days, 26 weeks from Monday or 12 months, up to now. */
export function startsOf(period: Period, now: number): number[] {
  const date = new Date(now);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
  const monday = day - ((date.getUTCDay() + 6) % 7);
  const { length, before } = {
    day: { length: 30, before: (n: number) => Date.UTC(year, month, day - n) },
    week: { length: 26, before: (n: number) => Date.UTC(year, month, monday - 7 * n) },
    month: { length: 12, before: (n: number) => Date.UTC(year, month - n, 1) },
  }[period];
  return Array.from({ length }, (_, index) => before(length - 1 - index));
}
