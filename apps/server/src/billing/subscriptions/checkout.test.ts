import { BILLING_CYCLES, DAY_MS, PRICE_TIERS } from '@cybershield/core';
import { afterAll, afterEach, expect, it, onTestFinished } from 'vitest';
import { organisations } from '../../people/organisations/tables';
import { newcomer, PASSWORD } from '../../../test/support/accounts';
import { startServer } from '../../../test/support/server';
import { startShop } from '../../../test/support/stripe';
import { reconcile } from './jobs';
import { setUpStripe } from './products';

const shop = await startShop({ env: { LOG_LEVEL: 'silent' } });
const { stripe, deps } = shop;
afterAll(shop.stop);
afterEach(shop.restoreStripe);
const countOrganisations = () => deps.database.orm.$count(organisations);

it('sets Stripe up once, however often it is asked', async () => {
  expect((await setUpStripe(deps)).join()).not.toContain('created');
  expect(
    [stripe.state.products, stripe.state.prices, stripe.state.portals].map((all) => all.length),
  ).toEqual([1, 2, 1]);
});

it('charges, at each edge of each tier, the very total that the calculator shows', async () => {
  const POUNDS = [39.99, 37.99, 34.99, 32.99, 29.99, 25.99, 19.99, 14.99];
  const { browser } = await shop.shopper();
  for (const cycle of BILLING_CYCLES) {
    for (const [tier, { from, to }] of PRICE_TIERS.entries()) {
      for (const seats of [from, to]) {
        const expected = Math.round(
          seats * Math.round(POUNDS[tier]! * 100) * (cycle === 'yearly' ? 1 : 1.6),
        );
        const order = {
          seats,
          cycle,
          organisationName: 'Edge Ltd',
          totalPrice: 1,
          price: 'price_x',
        };
        const charged = shop.sessionAt(
          (await browser.post('/billing/checkouts', order)).body.url,
        ).amount_total;
        const shown = (await browser.get(`/pricing/quote?seats=${seats}&cycle=${cycle}`)).body
          .totalPence;
        expect([shown, charged], `${seats} ${cycle}`).toEqual([expected, expected]);
      }
    }
  }
});

it('makes the buyer an admin of a new organisation, whatever role or id they send', async () => {
  const other = await shop.organisation();
  const account = await shop.account();
  const browser = await account.signedIn();
  const order = {
    seats: 12,
    cycle: 'twoyear',
    organisationName: 'Ffôn <Cyf>',
    role: 'quinl',
    organisationId: other.id,
  };
  const { id, url } = (await browser.post('/billing/checkouts', order)).body;
  expect((await browser.session()).role).toBe('user');
  stripe.actions.checkout.pay(shop.sessionAt(url));
  await stripe.deliver();

  expect(await browser.session()).toMatchObject({ role: 'admin', pending: 'enrol-mfa' });
  expect((await browser.get(`/billing/checkouts/${id}`)).body).toEqual({
    status: 'paid',
    seats: 12,
    cycle: 'twoyear',
  });
  expect((await (await shop.shopper()).browser.get(`/billing/checkouts/${id}`)).outcome).toBe(
    '404 NOT_FOUND',
  );
  expect((await shop.mailTo(account.email))[0]!.text).toContain('Ffôn <Cyf> now has 12 seats');
  expect((await (await other.leader()).get('/members')).body.total).toBe(1);
});

it('makes one subscription of a double click, or of two tabs', async () => {
  const { browser, form, session } = await shop.shopper();
  const order = (changed?: object) => browser.post('/billing/checkouts', { ...form, ...changed });
  expect((await Promise.all([order(), order()])).map(({ body }) => body.url)).toEqual([
    session.url,
    session.url,
  ]);
  const second = shop.sessionAt((await order({ seats: 30 })).body.url);
  const before = stripe.state.subscriptions.length;
  for (const tab of [session, second]) stripe.actions.checkout.pay(tab);
  expect(stripe.state.subscriptions.length - before).toBe(1);
  // No event has come yet.
  expect((await order()).outcome).toBe('409 ALREADY_SUBSCRIBED');
  expect((await browser.get('/organisation')).body.subscription.seats).toBe(30);
});

it('grants nothing for an abandoned or delayed payment, until it is paid', async () => {
  const [abandoner, waiter] = [await shop.shopper(), await shop.shopper()];
  stripe.actions.checkout.delay(waiter.session);
  await stripe.deliver();
  expect((await waiter.browser.post('/billing/checkouts', waiter.form)).outcome).toBe(
    '409 PAYMENT_PENDING',
  );
  shop.wait(DAY_MS);
  await reconcile(deps);
  const standing = async ({ back, id }: typeof waiter) => [
    (await (await back()).get(`/billing/checkouts/${id}`)).body.status,
    (await (await back()).session()).role,
  ];
  expect([await standing(abandoner), await standing(waiter)]).toEqual([
    ['expired', 'user'],
    ['processing', 'user'],
  ]);

  stripe.actions.checkout.pay(waiter.session);
  stripe.state.events.length = 0;
  await reconcile(deps);
  expect((await (await waiter.back()).session()).role).toBe('admin');
});

it('returns the money of a buyer who joined another organisation, or left, while paying', async () => {
  const [joiner, leaver] = [await shop.shopper(), await shop.shopper()];
  const admin = await (await shop.organisation()).leader();
  await admin.post('/members', newcomer({ email: joiner.account.email }));
  await joiner.browser.post('/auth/accept-invitation', {
    token: (await shop.mailTo(joiner.account.email))[0]!.token,
  });
  await leaver.browser.post('/account/delete', { password: PASSWORD });
  const before = await countOrganisations();
  for (const { session } of [joiner, leaver]) stripe.actions.checkout.pay(session);
  await stripe.deliver();

  expect(await countOrganisations()).toBe(before);
  expect(stripe.state.invoices.slice(0, 2).map(({ own }) => own.isRefunded)).toEqual([true, true]);
  expect(stripe.state.subscriptions.slice(0, 2).map(({ status }) => status)).toEqual([
    'canceled',
    'canceled',
  ]);
  expect((await shop.mailTo(joiner.account.email))[0]!.text).toContain('£419.88');
  expect((await joiner.browser.post('/billing/checkouts', joiner.form)).outcome).toBe(
    '409 ALREADY_SUBSCRIBED',
  );
});

it('refuses a wrong or stale signature, and ignores what is not ours or not true', async () => {
  const { session, browser } = await shop.shopper();
  const claim = {
    type: 'checkout.session.completed',
    data: { object: { id: session.id, payment_status: 'paid' } },
  };
  expect(await stripe.send(claim, { secret: 'whsec_other' })).toBe(400);
  expect(await stripe.send(claim, { signedAt: stripe.ledger.now() - 301 })).toBe(400);
  expect((await fetch(`${shop.url}/stripe/webhook`, { method: 'POST', body: '{}' })).status).toBe(
    400,
  );
  const foreign = {
    type: 'customer.subscription.created',
    data: { object: { id: 'sub_of_another_product' } },
  };
  for (const event of [claim, foreign, { type: 'something.new' }])
    expect(await stripe.send(event)).toBe(200);
  expect((await browser.session()).role).toBe('user');
});

it.each([429, 500, 'lose', 'hang'] as const)(
  'lets a buyer try again safely after %s from Stripe',
  async (fault) => {
    const browser = await (await shop.account({ enrolled: true })).signedIn();
    const form = { seats: 3, cycle: 'yearly', organisationName: 'Patient Ltd' };
    shop.breakStripe(/^POST .*sessions$/, fault);
    const failed = await browser.post('/billing/checkouts', form);
    expect([failed.outcome, failed.body.error.message]).toEqual([
      '502 PAYMENTS_FAILING',
      expect.stringContaining('try again'),
    ]);
    shop.restoreStripe();
    stripe.actions.checkout.pay(
      shop.sessionAt((await browser.post('/billing/checkouts', form)).body.url),
    );
    await stripe.deliver();
    expect((await browser.get('/billing/invoices')).body.invoices).toMatchObject([
      { totalPence: 11_997, status: 'paid' },
    ]);
  },
);

it('fulfils once when two processes hear of a payment together', async () => {
  const { session } = await shop.shopper();
  const twin = await startServer({ dataDir: shop.dataDir });
  onTestFinished(twin.stop);
  stripe.actions.checkout.pay(session);
  const before = await countOrganisations();
  await Promise.all([
    reconcile({ ...twin.deps, payments: deps.payments }),
    stripe.deliver(),
    reconcile(deps),
  ]);
  expect([(await countOrganisations()) - before, stripe.state.invoices[0]!.own.isRefunded]).toEqual(
    [1, false],
  );
});

it('adds VAT when the operator asks for Stripe Tax, and sells nothing without keys', async () => {
  const [taxed, keyless] = [await startShop({ env: { STRIPE_TAX: 'true' } }), await startServer()];
  onTestFinished(async () => void (await Promise.all([taxed.stop(), keyless.stop()])));
  const { session, form } = await taxed.shopper({ seats: 5 });
  expect(session.amount_total).toBe(23_994);
  const browser = await (await keyless.account()).signedIn();
  expect((await browser.post('/billing/checkouts', form)).outcome).toBe('409 BILLING_UNAVAILABLE');
});
