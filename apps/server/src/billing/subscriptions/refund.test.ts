import { DAY_MS, isoTime } from '@cybershield/core';
import { afterAll, expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { startShop } from '../../../test/support/stripe';
import { refundPurchase } from './refund';
import { daysAfter, resize } from '../../../test/support/billing/customer';
import { changeSubscription } from './manual';

const shop = await startShop({ env: { LOG_LEVEL: 'silent' } });
const { stripe, deps } = shop;
afterAll(shop.stop);

it.each([30, null])(
  'moves from manual to paid, and after a refund resumes its %s days',
  async (days) => {
    const org = await shop.organisation(5);
    const endsAt = days && deps.clock() + days * DAY_MS;
    await changeSubscription(deps, OPERATOR, org.id, { endsAt });
    const [admin] = [await org.leader(), await org.account(), await org.account()];
    const order = (seats: number) => admin.post('/billing/checkouts', { seats, cycle: 'yearly' });
    const view = async () => (await admin.get('/billing/subscription')).body;
    expect((await order(1)).outcome).toBe('409 SEATS_IN_USE');
    stripe.actions.checkout.pay(shop.sessionAt((await order(800)).body.url));
    await stripe.deliver();
    expect(await view()).toMatchObject({ source: 'stripe', seats: 800 });
    await expect(changeSubscription(deps, OPERATOR, org.id, { seats: 9 })).rejects.toThrow(
      'Stripe is billing',
    );

    const quinl = await (await shop.account({ role: 'quinl' })).signedIn();
    await quinl.post(`/provider/organisations/${org.id}/refund`);
    expect(await view()).toMatchObject({
      source: 'manual',
      seats: 5,
      status: 'active',
      endsAt: isoTime(endsAt),
    });
    await changeSubscription(deps, OPERATOR, org.id, { seats: 6 });
    expect((await view()).seats).toBe(6);
  },
);

it('refunds an order that the organisation outgrew before paying for it', async () => {
  const org = await shop.organisation(5);
  const admin = await org.leader();
  const { url } = (await admin.post('/billing/checkouts', { seats: 1, cycle: 'yearly' })).body;
  await Promise.all([org.account(), org.account()]);
  stripe.actions.checkout.pay(shop.sessionAt(url));
  await stripe.deliver();
  expect(stripe.state.invoices[0]!.own.isRefunded).toBe(true);
  expect((await admin.get('/billing/subscription')).body).toMatchObject({
    source: 'manual',
    seats: 5,
  });
});

it('takes back the credit for a cheaper tier along with a refund', async () => {
  const customer = await shop.customer({ seats: 20 });
  await (await resize(customer, 21)).accept();
  expect(customer.atStripe.own.creditPence).toBeGreaterThan(0);
  await refundPurchase(deps, OPERATOR, customer.organisationId);
  expect(customer.atStripe.own.creditPence).toBe(0);
});

it('refunds all that was paid, once, if asked within 14 days', async () => {
  const customer = await shop.customer({ seats: 1 });
  const extra = await resize(customer, 2);
  await extra.accept();
  const askedOn = new Date(deps.clock() + 13 * DAY_MS).toISOString().slice(0, 10);
  await daysAfter(shop, deps.clock(), 14);
  const quinl = await (await shop.account({ role: 'quinl' })).signedIn();
  const refund = (body?: object) =>
    quinl.post(`/provider/organisations/${customer.organisationId}/refund`, body);
  expect((await refund()).outcome).toBe('409 REFUND_REFUSED');
  shop.breakStripe(/^DELETE/, 500);
  expect((await refund({ askedOn })).status).toBe(502);
  shop.restoreStripe();
  expect((await refund({ askedOn })).body).toEqual({ refundedPence: 3999 + extra.dueNowPence });
  expect([(await refund({ askedOn })).status, (await customer.view()).status]).toEqual([
    409,
    'lapsed',
  ]);
  expect(await shop.auditOf(customer.organisationId)).toContain('subscription.refunded');
});
