import { addDays } from '@cybershield/core';
import { afterAll, afterEach, expect, it } from 'vitest';
import { startShop } from '../../../test/support/stripe';
import { reconcile } from './jobs';
import {
  daysAfter,
  periodEnd,
  resize,
  type Customer,
} from '../../../test/support/billing/customer';

const shop = await startShop({ env: { LOG_LEVEL: 'silent' } });
const { stripe, deps } = shop;
afterAll(shop.stop);
afterEach(shop.restoreStripe);
const quinl = await shop.account({ role: 'quinl' });

const read = async ({ back }: Customer, path: string) => (await (await back()).get(path)).body;
const atStripe = ({ atStripe: { id } }: Customer) =>
  stripe.state.invoices.filter(({ own }) => own.subscription === id);
const refund = async ({ organisationId }: Customer, body?: object) =>
  (await quinl.signedIn()).post(`/provider/organisations/${organisationId}/refund`, body);

it('treats a renewal that Stripe cannot finalise as unpaid, and tells the provider once', async () => {
  const customer = await shop.customer({ organisationName: 'Nowhere Ltd' });
  const end = periodEnd(customer);
  stripe.actions.inPortal(customer.atStripe, 'bad-address');
  await stripe.deliver();
  await daysAfter(shop, end, 0);
  expect([customer.atStripe.status, atStripe(customer)[0]!.status]).toEqual(['active', 'draft']);
  expect(await customer.view()).toMatchObject({
    status: 'ending-soon',
    online: { state: 'overdue', invoiceError: expect.stringContaining('address') },
  });
  expect(await customer.subjects()).toContain('We could not invoice your renewal');
  expect((await resize(customer, 30)).outcome).toBe('403 SUBSCRIPTION_LAPSED');

  // Cancelling must not turn the unpaid term into one that runs to its end.
  stripe.actions.inPortal(customer.atStripe, 'cancel');
  await daysAfter(shop, end, 14);
  await reconcile(deps);
  expect((await customer.view()).status).toBe('lapsed');
  expect(await shop.mailTo(quinl.email)).toMatchObject([
    { subject: 'Stripe could not invoice Nowhere Ltd', text: expect.stringContaining('address') },
  ]);

  stripe.actions.inPortal(customer.atStripe, 'resume');
  stripe.actions.inPortal(customer.atStripe, 'good-address');
  await stripe.deliver();
  expect(await customer.view()).toMatchObject({ status: 'active', online: { invoiceError: null } });
});

it.each(['draft', 'open'] as const)(
  'waits four days for Stripe to charge a renewal left %s, with no event to say so',
  async (status) => {
    const customer = await shop.customer();
    const end = periodEnd(customer);
    stripe.actions.inPortal(customer.atStripe, 'bad-address');
    shop.wait(end - deps.clock() + 1000);
    stripe.ledger.catchUp();
    Object.assign(atStripe(customer)[0]!, { status, last_finalization_error: null });
    const states = [];
    for (const days of [3, 4]) {
      stripe.state.events.length = 0;
      await daysAfter(shop, end, days);
      await reconcile(deps);
      states.push((await customer.view()).online.state);
    }
    expect(states).toEqual(['renewing', 'overdue']);
  },
);

it('asks for what is due after credit when a renewal fails', async () => {
  const customer = await shop.customer({ seats: 20 });
  await (await resize(customer, 21)).accept();
  stripe.actions.inPortal(customer.atStripe, 'bad-card');
  await daysAfter(shop, periodEnd(customer), 1);
  expect((await read(customer, '/billing/invoices')).invoices[0]).toMatchObject({
    status: 'open',
    totalPence: 69_279,
    duePence: 68_578,
  });
});

it('shows a refund on the order and the invoice, and not on those bought afterwards', async () => {
  const customer = await shop.customer();
  const statusOf = async (id: string) => (await read(customer, `/billing/checkouts/${id}`)).status;
  await refund(customer);
  expect(await statusOf(customer.id)).toBe('refunded');
  const again = (await (await customer.back()).post('/billing/checkouts', customer.form)).body;
  stripe.actions.checkout.pay(shop.sessionAt(again.url));
  expect([await statusOf(again.id), await statusOf(customer.id)]).toEqual(['paid', 'refunded']);
  expect((await read(customer, '/billing/invoices')).invoices).toMatchObject([
    { status: 'paid', refundedPence: 0 },
    { status: 'refunded', refundedPence: 41_988 },
  ]);
});

it('stops calling an order active once its subscription has ended', async () => {
  const customer = await shop.customer();
  stripe.actions.inPortal(customer.atStripe, 'cancel');
  await daysAfter(shop, periodEnd(customer), 0);
  expect((await read(customer, `/billing/checkouts/${customer.id}`)).status).toBe('ended');
});

it("puts the organisation's name on its first invoice, and a new name on later ones", async () => {
  const customer = await shop.customer({ organisationName: 'Ffôn & Co' });
  const rename = async (name: string) =>
    (await (await customer.back()).call('PATCH', '/organisation', { name })).outcome;
  const addSeats = async (seats: number) => (await resize(customer, seats)).accept();
  expect(atStripe(customer)[0]!.customer_name).toBe('Ffôn & Co');
  await rename('Second Ltd');
  await addSeats(13);
  shop.breakStripe(/customers/, 500);
  expect(await rename('Third Ltd')).toBe('200');
  shop.restoreStripe();
  await reconcile(deps);
  await addSeats(14);
  // A billing name that the admin sets in the portal stays.
  stripe.state.customerNames[customer.atStripe.customer] = 'Third Holdings plc';
  await reconcile(deps);
  await addSeats(15);
  expect(atStripe(customer).map((each) => each.customer_name)).toEqual([
    'Third Holdings plc',
    'Third Ltd',
    'Second Ltd',
    'Ffôn & Co',
  ]);
});

it('says why a disputed charge cannot be refunded, and what has gone back', async () => {
  const customer = await shop.customer({ seats: 1 });
  await (await resize(customer, 2)).accept();
  atStripe(customer)[1]!.own.isDisputed = true;
  const { outcome, body } = await refund(customer);
  expect([outcome, body.error.message]).toEqual([
    '409 PAYMENT_REFUSED',
    expect.stringMatching(/charged back.*£39.99 has gone back.*has not been ended/),
  ]);
});

it.each([
  [400, '409 PAYMENT_REFUSED', /refused this: Broken/],
  [401, '409 BILLING_UNAVAILABLE', /not set up correctly/],
  [500, '502 PAYMENTS_FAILING', /not responding/],
] as const)("tells Stripe's %s apart", async (fault, outcome, message) => {
  const { browser } = await shop.customer();
  shop.breakStripe(/billing_portal/, fault);
  const reply = await browser.post('/billing/portal');
  expect([reply.outcome, reply.body.error.message]).toEqual([
    outcome,
    expect.stringMatching(message),
  ]);
});

it('takes no refund request dated before the purchase or after today', async () => {
  const customer = await shop.customer();
  const day = (days: number) => addDays(new Date(deps.clock()).toISOString(), days);
  for (const askedOn of [day(-2), day(2)])
    expect((await refund(customer, { askedOn })).outcome).toBe('409 REFUND_REFUSED');
});
