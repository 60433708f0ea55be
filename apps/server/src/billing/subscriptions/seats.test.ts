import { MINUTE_MS } from '@cybershield/core';
import { afterAll, describe, expect, it } from 'vitest';
import { newcomer } from '../../../test/support/accounts';
import { startShop } from '../../../test/support/stripe';
import { daysAfter, periodEnd, resize } from '../../../test/support/billing/customer';

const shop = await startShop({ env: { LOG_LEVEL: 'silent' } });
const { stripe, deps } = shop;
afterAll(shop.stop);

describe('seats', () => {
  it('come at once for the prorated price shown, charged once', async () => {
    const customer = await shop.customer({ seats: 10 });
    await daysAfter(shop, (deps.clock() + periodEnd(customer)) / 2, 0);
    const offer = await resize(customer, 12);
    expect(offer).toMatchObject({ dueNowPence: (41_988 - 37_990) / 2, renewalPence: 41_988 });
    shop.wait(10 * MINUTE_MS);
    shop.breakStripe(/^POST .*subscriptions/, 'lose', 1);
    await Promise.all([offer.accept(), offer.accept()]);
    expect((await customer.view()).seats).toBe(12);
    const { invoices } = (await (await customer.back()).get('/billing/invoices')).body;
    expect(invoices).toMatchObject([{ totalPence: offer.dueNowPence }, { totalPence: 37_990 }]);

    const stale = await resize(customer, 15);
    shop.wait(15 * MINUTE_MS);
    expect((await stale.accept()).outcome).toBe('410 OFFER_EXPIRED');
  });

  it('wait for a declined payment, and earn a credit where more cost less', async () => {
    const customer = await shop.customer({ seats: 19 });
    stripe.actions.inPortal(customer.atStripe, 'bad-card');
    const { paymentUrl } = (await (await resize(customer, 20)).accept()).body;
    expect(await customer.view()).toMatchObject({ seats: 19, status: 'active' });
    await fetch(paymentUrl.replace('localhost', '127.0.0.1'), { method: 'POST' });
    await stripe.deliver();
    expect((await customer.view()).seats).toBe(20);
    expect(await resize(customer, 21)).toMatchObject({
      dueNowPence: 0,
      creditPence: 69_980 - 69_279,
    });
  });

  it('go down at renewal, never below use, cap newcomers meanwhile, and come back free', async () => {
    const customer = await shop.customer({ seats: 5 });
    const invite = async () => (await (await customer.back()).post('/members', newcomer())).outcome;
    await Promise.all([invite(), invite()]);
    expect((await resize(customer, 1)).outcome).toBe('409 SEATS_IN_USE');
    await (await resize(customer, 2)).accept();
    expect(await customer.view()).toMatchObject({ seats: 2, online: { paidSeats: 5 } });
    expect(await invite()).toBe('409 NO_SEATS');
    expect((await resize(customer, 6)).dueNowPence).toBe(6 * 3799 - 5 * 3999);
    const back = await resize(customer, 3);
    await back.accept();
    expect([back.dueNowPence, await invite()]).toEqual([0, '200']);

    await daysAfter(shop, periodEnd(customer), 0);
    expect(await customer.view()).toMatchObject({ seats: 3, online: { paidSeats: 3 } });
    const { invoices } = (await (await customer.back()).get('/billing/invoices')).body;
    expect(invoices).toMatchObject([{ totalPence: 3 * 3999 }, { totalPence: 5 * 3999 }]);
  });
});
