import { CYCLE_TERMS, type BillingCycle } from './billing-cycle';
import type { Quote } from './quote';

/** The most that can be bought online. */
export const MAX_SEATS = 10_000;
export const ORDER_SEATS_FIX = `Use a whole number from 1 to ${MAX_SEATS}. Larger orders need a custom quote`;

/** Pence per user per year. The tier that the count falls in prices every seat. */
export const PRICE_TIERS = [
  { from: 1, to: 5, ratePence: 3999 },
  { from: 6, to: 10, ratePence: 3799 },
  { from: 11, to: 20, ratePence: 3499 },
  { from: 21, to: 50, ratePence: 3299 },
  { from: 51, to: 100, ratePence: 2999 },
  { from: 101, to: 250, ratePence: 2599 },
  { from: 251, to: 500, ratePence: 1999 },
  { from: 501, to: MAX_SEATS, ratePence: 1499 },
] as const;

/** A typed seat count, or null unless it is plain digits within the limits. */
export function parseSeats(text: string): number | null {
  const seats = /^\d+$/.test(text) ? Number(text) : 0;
  return seats >= 1 && seats <= MAX_SEATS ? seats : null;
}

function price(seats: number, cycle: BillingCycle) {
  const tier = PRICE_TIERS.find(({ from, to }) => seats >= from && seats <= to);
  if (!tier || !Number.isInteger(seats)) throw new RangeError(`${seats} seats have no price.`);
  const { years, discountPercent } = CYCLE_TERMS[cycle];
  const fullPence = seats * tier.ratePence * years;
  const totalPence = Math.round((fullPence * (100 - discountPercent)) / 100);
  return { ratePence: tier.ratePence, totalPence, discountPence: fullPence - totalPence };
}

export function quoteFor(seats: number, cycle: BillingCycle): Quote {
  const own = price(seats, cycle);
  // Within a tier the total only rises, so a cheaper order can only be the start of a later tier.
  const [cheaper = null] = PRICE_TIERS.filter(({ from }) => from > seats)
    .map(({ from }) => ({ seats: from, totalPence: price(from, cycle).totalPence }))
    .filter(({ totalPence }) => totalPence < own.totalPence)
    .sort((a, b) => a.totalPence - b.totalPence);
  const terms = CYCLE_TERMS[cycle];
  const monthlyPence = Math.round(own.totalPence / (12 * terms.years));
  return { seats, cycle, currency: 'GBP', ...terms, ...own, monthlyPence, cheaper };
}
