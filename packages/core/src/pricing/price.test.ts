import { describe, expect, it } from 'vitest';
import { BILLING_CYCLES } from './billing-cycle';
import { MAX_SEATS, parseSeats, quoteFor } from './price';

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

it.each([
  [1, 3999, 3999, 6398],
  [5, 3999, 19_995, 31_992],
  [6, 3799, 22_794, 36_470],
  [10, 3799, 37_990, 60_784],
  [11, 3499, 38_489, 61_582],
  [20, 3499, 69_980, 111_968],
  [21, 3299, 69_279, 110_846],
  [50, 3299, 164_950, 263_920],
  [51, 2999, 152_949, 244_718],
  [100, 2999, 299_900, 479_840],
  [101, 2599, 262_499, 419_998],
  [250, 2599, 649_750, 1_039_600],
  [251, 1999, 501_749, 802_798],
  [500, 1999, 999_500, 1_599_200],
  [501, 1499, 750_999, 1_201_598],
  [10_000, 1499, 14_990_000, 23_984_000],
])('prices %i seats at %i pence each', (seats, ratePence, yearly, twoYears) => {
  expect(quoteFor(seats, 'yearly')).toMatchObject({ ratePence, totalPence: yearly });
  expect(quoteFor(seats, 'twoyear')).toMatchObject({
    ratePence,
    totalPence: twoYears,
    discountPence: 2 * yearly - twoYears,
  });
});

it('rounds the total once, and spreads it over the months of the cycle', () => {
  expect(quoteFor(2, 'twoyear')).toMatchObject({ totalPence: 12_797, monthlyPence: 533 });
  expect(quoteFor(2, 'yearly').monthlyPence).toBe(667);
});

describe.each(BILLING_CYCLES)('on the %s cycle', (cycle) => {
  const quotes = range(1, MAX_SEATS).map((seats) => quoteFor(seats, cycle));

  it('offers a larger order only where one costs less', () => {
    expect(quotes.filter(({ cheaper }) => cheaper).map(({ seats }) => seats)).toEqual(
      [[20], range(47, 50), range(88, 100), range(194, 250), range(376, 500)].flat(),
    );
  });

  it('offers the cheapest of all larger orders', () => {
    for (const { seats, cheaper } of quotes.filter((quote) => quote.cheaper)) {
      const least = Math.min(...quotes.slice(seats).map(({ totalPence }) => totalPence));
      expect(cheaper?.totalPence).toBe(least);
      expect(quoteFor(cheaper!.seats, cycle).totalPence).toBe(least);
    }
  });
});

it.each([0, -1, 2.5, 10_001, NaN])('has no price for %d seats', (seats) => {
  expect(() => quoteFor(seats, 'yearly')).toThrow(RangeError);
  expect(parseSeats(String(seats))).toBeNull();
});
