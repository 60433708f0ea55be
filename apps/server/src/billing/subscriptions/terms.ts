import { DAY_MS } from '@cybershield/core';
import type Stripe from 'stripe';
import type { Deps } from '../../platform/deps';
import { requirePayments } from './stripe';
import type { StripeLink } from './tables';

const GRACE_MS = 14 * DAY_MS;
/** Stripe finalises a renewal's draft in an hour, or in 72 if a webhook endpoint is failing. */
const DRAFT_MS = 4 * DAY_MS;

/** The one line of one of our subscriptions. Stripe keeps the period here, not on the subscription. */
export function itemOf({ id, items }: Stripe.Subscription): Stripe.SubscriptionItem {
  const [item] = items.data;
  if (!item) throw new Error(`Stripe subscription ${id} has no item.`);
  return item;
}

/** Kept at Stripe when seats are reduced, so that our copy follows from Stripe's state alone. */
export const paidSeatsNote = (paidSeats: number, periodEndsAt: number) => ({
  paid_seats: String(paidSeats),
  paid_until: String(periodEndsAt / 1000),
});

function entitlementOf(
  subscription: Stripe.Subscription,
  start: number,
  end: number,
  isUninvoiced: boolean,
) {
  const { status, cancel_at: cancelAt, ended_at: endedAt } = subscription;
  const as = (state: StripeLink['state'], endsAt: number) => ({ state, endsAt });
  if (isUninvoiced) return as('overdue', start + GRACE_MS);
  if (status === 'active' || status === 'trialing') {
    // The portal may set either of these without the other.
    const stopsAt = subscription.cancel_at_period_end ? end : (cancelAt ?? Infinity) * 1000;
    // Grace is granted ahead, so a renewal that we have yet to hear of locks nobody out.
    return stopsAt <= end ? as('cancelling', stopsAt) : as('renewing', end + GRACE_MS);
  }
  // Stripe has already begun the period that was not paid for.
  if (status === 'past_due' || status === 'unpaid') return as('overdue', start + GRACE_MS);
  if (status === 'canceled') {
    const hasFailed = subscription.cancellation_details?.reason === 'payment_failed';
    return as('ended', hasFailed ? start + GRACE_MS : (endedAt ?? 0) * 1000);
  }
  return as(status === 'incomplete_expired' ? 'ended' : 'overdue', start);
}

/** What a subscription grants, worked out from nothing but what Stripe holds now. */
export function termsOf(subscription: Stripe.Subscription, invoiceError: string | null = null) {
  const item = itemOf(subscription);
  const periodEndsAt = item.current_period_end * 1000;
  const seats = item.quantity ?? 1;
  const { paid_seats: paid, paid_until: until } = subscription.metadata;
  return {
    ...entitlementOf(
      subscription,
      item.current_period_start * 1000,
      periodEndsAt,
      invoiceError !== null,
    ),
    invoiceError,
    cycle: item.price.recurring?.interval_count === 2 ? ('twoyear' as const) : ('yearly' as const),
    periodEndsAt,
    seats,
    paidSeats: Number(until) === item.current_period_end ? Math.max(seats, Number(paid)) : seats,
  };
}
export type Terms = ReturnType<typeof termsOf>;

/** Stripe leaves a subscription `active` until a payment fails, and so also if it never tries one. */
async function findInvoiceError(deps: Deps, subscription: Stripe.Subscription) {
  if (subscription.status !== 'active') return null;
  const { invoices } = requirePayments(deps).stripe;
  const { data } = await invoices.list({ subscription: subscription.id, limit: 100 });
  const renewal = data.find(({ billing_reason: reason }) => reason === 'subscription_cycle');
  const isUncharged =
    renewal?.status === 'draft' || (renewal?.status === 'open' && !renewal.attempted);
  if (!isUncharged) return null;
  const error = renewal.last_finalization_error;
  if (error) return error.message ?? 'The invoice could not be finalised.';
  const isLate = renewal.created * 1000 + DRAFT_MS <= deps.clock();
  return isLate ? 'Stripe has not tried to charge the invoice.' : null;
}

export async function fetchTerms(deps: Deps, id: string) {
  const subscription = await requirePayments(deps).stripe.subscriptions.retrieve(id);
  return { subscription, terms: termsOf(subscription, await findInvoiceError(deps, subscription)) };
}
