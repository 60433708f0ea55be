import { z } from 'zod';

export const MOST_RATE = 100_000_000;

export function wholeNumber(least: number, most: number) {
  const fix = `Use a whole number from ${least} to ${most}`;
  return z.coerce.number(fix).int(fix).min(least, fix).max(most, fix);
}
