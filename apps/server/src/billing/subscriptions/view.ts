import { BILLING_CYCLES, isoTime, timeSchema, typedDaySchema, WEEK_MS } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { stripeSubscriptions, type StripeLink } from './tables';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { countSeats } from '../../people/members/seats';
import { organisations, subscriptions } from '../../people/organisations/tables';

const SOON_MS = WEEK_MS;
const SEATS_FIX = 'Use a whole number from 1 to 1000000';

export const seatsSchema = z.int(SEATS_FIX).min(1, SEATS_FIX).max(1e6, SEATS_FIX);

/** The last day of access, in UTC, as the time at which it ends. */
export const lastDaySchema = typedDaySchema('2027-01-31').transform((day) =>
  Date.parse(`${day}T23:59:59.999Z`),
);

/** A new organisation that has already lapsed can only come of a mistyped date. */
export function requireFutureEnd({ clock }: Deps, endsAt: number | null, field: string): void {
  if (endsAt !== null && endsAt < clock())
    throw new ApiError('INVALID_REQUEST', `${field}: Choose today or a later date.`);
}

const STATUSES = [
  'active',
  'renewing-soon',
  'scheduled-to-cancel',
  'ending-soon',
  'lapsed',
] as const;

export const subscriptionSchema = z
  .object({
    source: z.enum(subscriptions.source.enumValues),
    status: z.enum(STATUSES),
    seats: z.int(),
    seatsUsed: z.int(),
    startedAt: timeSchema.nullable(),
    endsAt: timeSchema
      .nullable()
      .meta({ description: 'When it renews, or else when access ends.' }),
    isBilled: z
      .boolean()
      .meta({ description: 'Stripe has a live subscription, so no other can be bought.' }),
    online: z
      .object({
        state: z.enum(stripeSubscriptions.state.enumValues),
        cycle: z.enum(BILLING_CYCLES),
        paidSeats: z
          .int()
          .meta({ description: 'More than `seats` while a reduction waits for the renewal.' }),
        purchasedAt: timeSchema.nullable(),
        refundedAt: timeSchema.nullable(),
        invoiceError: z
          .string()
          .nullable()
          .meta({ description: 'Why Stripe could not invoice an overdue renewal.' }),
      })
      .nullable()
      .meta({ description: 'Null if it has never been bought online.' }),
  })
  .meta({ id: 'Subscription' });

function statusOf(state: StripeLink['state'] | undefined, left: number): (typeof STATUSES)[number] {
  if (state === 'renewing') return left <= SOON_MS ? 'renewing-soon' : 'active';
  if (left <= SOON_MS || state === 'overdue') return 'ending-soon';
  return state ? 'scheduled-to-cancel' : 'active';
}

export async function viewSubscription(
  { database, clock }: Deps,
  organisationId: string,
): Promise<z.infer<typeof subscriptionSchema>> {
  const found = await database.orm
    .select({
      granted: subscriptions,
      link: stripeSubscriptions,
      createdAt: organisations.createdAt,
    })
    .from(subscriptions)
    .innerJoin(organisations, eq(organisations.id, subscriptions.organisationId))
    .leftJoin(stripeSubscriptions, eq(stripeSubscriptions.organisationId, organisations.id))
    .where(eq(organisations.id, organisationId))
    .get();
  if (!found) throw new ApiError('NOT_FOUND', 'There is no such subscription.');
  const { granted, link, createdAt } = found;
  const { source, seats } = granted;
  const state = source === 'stripe' ? link?.state : undefined;
  const endsAt = link && state === 'renewing' ? link.periodEndsAt : granted.endsAt;
  const hasLapsed = (granted.endsAt ?? Infinity) <= clock();
  return {
    ...{ source, seats, seatsUsed: (await countSeats(database, organisationId)).used },
    ...{ startedAt: isoTime(createdAt), endsAt: isoTime(endsAt) },
    status: hasLapsed ? 'lapsed' : statusOf(state, (endsAt ?? Infinity) - clock()),
    isBilled: link !== null && link.state !== 'ended',
    online: link && {
      ...{ state: link.state, cycle: link.cycle, paidSeats: link.paidSeats },
      invoiceError: link.invoiceError,
      ...{ purchasedAt: isoTime(link.purchasedAt), refundedAt: isoTime(link.refundedAt) },
    },
  };
}
