import { z } from 'zod';
import { BILLING_CYCLES } from './billing-cycle';

export const quoteSchema = z
  .object({
    seats: z.int().describe('Paid seats. One admin is free, on top of these.'),
    cycle: z.enum(BILLING_CYCLES),
    currency: z.literal('GBP'),
    years: z.int(),
    ratePence: z.int().describe('For each seat and year, before the discount.'),
    discountPercent: z.int(),
    discountPence: z.int(),
    totalPence: z.int().describe('For the whole cycle.'),
    monthlyPence: z.int().describe('The total spread over its months, for comparison only.'),
    cheaper: z
      .object({ seats: z.int(), totalPence: z.int() })
      .nullable()
      .describe('A larger order that costs less, if there is one.'),
  })
  .meta({ id: 'Quote' });
export type Quote = z.infer<typeof quoteSchema>;
