import {
  BILLING_CYCLES,
  MAX_SEATS,
  ORDER_SEATS_FIX,
  parseSeats,
  quoteFor,
  quoteSchema,
} from '@cybershield/core';
import { z } from 'zod';
import { route } from '../../platform/http/route';
import { anyone } from '../../platform/http/access';

const query = z.object({
  seats: z
    .string(ORDER_SEATS_FIX)
    .transform(parseSeats)
    .pipe(z.number(ORDER_SEATS_FIX))
    .meta({ type: 'integer', minimum: 1, maximum: MAX_SEATS }),
  cycle: z.enum(BILLING_CYCLES, `Use ${BILLING_CYCLES.join(' or ')}`).default('yearly'),
});

export const pricingRoutes = [
  route(
    {
      method: 'get',
      path: '/api/v1/pricing/quote',
      access: anyone,
      query,
      docs: { id: 'getQuote', summary: 'Price a subscription', reply: quoteSchema },
    },
    ({ query }) => quoteFor(query.seats, query.cycle),
  ),
];
