import { DAY_MS, HOUR_MS, pounds } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import type Stripe from 'stripe';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { exclusively } from '../../platform/limits/exclusively';
import { aboutOrganisation } from '../../people/organisations/operations';
import { mailAdmins, refundEmail } from './emails';
import { idOf, isRefusal, requirePayments } from './stripe';
import { requireLink, syncSubscription } from './sync';
import { stripeSubscriptions } from './tables';

const GUARANTEE_MS = 14 * DAY_MS;

/** Ends a subscription at once, unless it has ended already. */
export async function cancelNow(stripe: Stripe, id: string): Promise<void> {
  const { status } = await stripe.subscriptions.retrieve(id);
  if (status !== 'canceled' && status !== 'incomplete_expired')
    await stripe.subscriptions.cancel(id);
}

function refundRefused(reason: string, pence: number) {
  const soFar = `${pence > 0 ? pounds(pence) : 'Nothing'} has gone back, and the subscription has not been ended.`;
  return new ApiError(
    'PAYMENT_REFUSED',
    `Stripe refused a refund: ${reason} ${soFar} Finish this in Stripe.`,
  );
}

/** Returns all that was paid for a subscription, ends it, and gives the pence. It is safe to repeat. */
export async function refundAll(stripe: Stripe, subscription: string): Promise<number> {
  let pence = 0;
  for await (const { id: invoice } of stripe.invoices.list({ subscription, status: 'paid' })) {
    for await (const paid of stripe.invoicePayments.list({ invoice, status: 'paid' })) {
      const intent = paid.payment.payment_intent;
      if (!intent) continue;
      await stripe.refunds.create({ payment_intent: idOf(intent) }).catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
        if (error.code !== 'charge_already_refunded') throw refundRefused(error.message, pence);
      });
      pence += paid.amount_paid ?? 0;
    }
  }
  await cancelNow(stripe, subscription);
  return pence;
}

/** Carries out the money-back guarantee. `askedAt` allows for a request that took a while to reach us. */
export function refundPurchase(deps: Deps, author: Author, id: string, askedAt = deps.clock()) {
  const { orm, write } = deps.database;
  return exclusively(deps, `billing ${id}`, async () => {
    const link = await requireLink(deps, id);
    if (link.refundedAt !== null) {
      throw new ApiError('REFUND_REFUSED', 'This organisation has already had its refund.');
    }
    // A day begins at midnight in UTC, which in summer is an hour after it does in the UK.
    if (askedAt + DAY_MS <= link.purchasedAt || askedAt - HOUR_MS > deps.clock())
      throw new ApiError('REFUND_REFUSED', 'Give a day from the purchase to today.');
    if (askedAt > link.purchasedAt + GUARANTEE_MS) {
      const fix = 'Any later refund is made in Stripe.';
      throw new ApiError('REFUND_REFUSED', `That is over 14 days after the first purchase. ${fix}`);
    }
    const { stripe } = requirePayments(deps);
    const pence = await refundAll(stripe, link.subscriptionId);
    // Any credit for a cheaper tier came out of the money that has just gone back.
    await stripe.customers.update(link.customerId, { balance: 0 });
    const why = 'As you asked, your subscription has been ended under our 14-day guarantee.';
    const details = { pence, askedAt };
    await write([
      orm
        .update(stripeSubscriptions)
        .set({ refundedAt: deps.clock() })
        .where(eq(stripeSubscriptions.organisationId, id)),
      auditEvent(deps, author, {
        type: 'subscription.refunded',
        ...aboutOrganisation(id),
        details,
      }),
      ...(await mailAdmins(deps, id, refundEmail(pence, why))),
    ]);
    await syncSubscription(deps, id);
    return { refundedPence: pence };
  });
}
