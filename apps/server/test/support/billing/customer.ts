import { DAY_MS } from '@cybershield/core';
import type { startShop } from '../stripe';
import { sendBillingNotices } from '../../../src/billing/subscriptions/jobs';

type Shop = Awaited<ReturnType<typeof startShop>>;
export type Customer = Awaited<ReturnType<Shop['customer']>>;

/** Moves to some days after a time, and lets Stripe and our own jobs do what is due. */
export async function daysAfter(shop: Shop, time: number, days: number) {
  shop.wait(time + days * DAY_MS + 1000 - shop.deps.clock());
  await shop.stripe.deliver();
  await Promise.all([sendBillingNotices(shop.deps), sendBillingNotices(shop.deps)]);
}

export const periodEnd = ({ atStripe }: Customer) =>
  atStripe.items.data[0].current_period_end * 1000;

export async function resize(customer: Customer, seats: number) {
  const browser = await customer.back();
  const offered = await browser.post('/billing/seat-offers', { seats });
  const accept = () => browser.call('PUT', '/billing/seats', { offer: offered.body.offer });
  return { ...offered.body, outcome: offered.outcome, accept };
}
