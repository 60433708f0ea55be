import { eq } from 'drizzle-orm';
import { afterAll, expect, it } from 'vitest';
import { createApiKey } from '../../people/api-keys/operations';
import { OPERATOR } from '../../platform/audit/record';
import { members } from '../../people/members/tables';
import { newcomer, PASSWORD } from '../../../test/support/accounts';
import { BASICS, refusal, testLearner } from '../../../test/support/api';
import { startShop } from '../../../test/support/stripe';
import { daysAfter, periodEnd, type Customer } from '../../../test/support/billing/customer';

const shop = await startShop({ env: { LOG_LEVEL: 'silent' } });
const { stripe, deps } = shop;
afterAll(shop.stop);

async function learnerOf({ organisationId }: Customer) {
  const key = await createApiKey(deps, OPERATOR, organisationId, {
    name: 'Test',
    scopes: ['tokens:create'],
  });
  return testLearner(shop.url, key.secret);
}

it('reminds a week and a day ahead, once each, and then renews', async () => {
  const customer = await shop.customer();
  const end = periodEnd(customer);
  const reminders = async () =>
    (await customer.subjects()).filter((each) => /renews on/.test(each)).length;
  const seen = [];
  for (const days of [-8, -7, -3, -1, -0.5, 0]) {
    await daysAfter(shop, end, days);
    seen.push([await reminders(), (await customer.view()).status]);
  }
  const soon = 'renewing-soon';
  expect(seen).toEqual([
    [0, 'active'],
    [1, soon],
    [1, soon],
    [2, soon],
    [2, soon],
    [2, 'active'],
  ]);
  expect((await shop.mailTo(customer.account.email))[0]!.text).toContain(
    '£419.88 to renew 12 seats',
  );
});

it('gives a failed renewal 14 days, then stops teaching until the invoice is paid', async () => {
  const customer = await shop.customer();
  const learner = await learnerOf(customer);
  const end = periodEnd(customer);
  stripe.actions.inPortal(customer.atStripe, 'bad-card');
  await daysAfter(shop, end, 13.9);
  expect(await refusal(learner.client.getProgress())).toBe('accepted');
  expect(await customer.subjects()).toContain('Your renewal payment failed');
  await daysAfter(shop, end, 14);
  expect(await refusal(learner.client.getProgress())).toBe('403 SUBSCRIPTION_LAPSED');
  expect(
    (await (await customer.back()).post('/billing/checkouts', customer.form)).body.error.message,
  ).toMatch(/Pay its invoice/);
  stripe.actions.inPortal(customer.atStripe, 'good-card');
  await stripe.deliver();
  expect(await refusal(learner.client.getProgress())).toBe('accepted');
});

it('withdraws the unpaid invoice once Stripe gives up, since paying it would buy nothing', async () => {
  const customer = await shop.customer();
  stripe.actions.inPortal(customer.atStripe, 'bad-card');
  const renewsAt = periodEnd(customer);
  const statuses = async () => {
    const { invoices } = (await (await customer.back()).get('/billing/invoices')).body;
    return invoices.map(({ status }: { status: string }) => status);
  };
  await daysAfter(shop, renewsAt, 15);
  expect(await statuses()).toEqual(['open', 'paid']);
  await daysAfter(shop, renewsAt, 22);
  expect(await statuses()).toEqual(['void', 'paid']);
});

it('runs a cancellation to its end, keeps certificates through the lapse, and restores everything', async () => {
  const customer = await shop.customer();
  const learner = await learnerOf(customer);
  await learner.passCourse(BASICS);
  const end = periodEnd(customer);
  stripe.actions.inPortal(customer.atStripe, 'cancel');
  const statuses = [];
  for (const days of [-8, -7, 0]) {
    await daysAfter(shop, end, days);
    statuses.push((await customer.view()).status);
  }
  expect(statuses).toEqual(['scheduled-to-cancel', 'ending-soon', 'lapsed']);
  expect((await customer.subjects()).sort()).toEqual([
    'Your subscription has ended',
    'Your subscription is active',
    'Your subscription will not renew',
  ]);

  const browser = await customer.back();
  const hosted = shop.visitor({
    Authorization: `Bearer ${(await browser.post('/session/learner-token')).body.token}`,
  });
  expect((await hosted.get('/me/progress')).outcome).toBe('403 SUBSCRIPTION_LAPSED');
  expect(await refusal(learner.client.getProgress())).toBe('403 SUBSCRIPTION_LAPSED');
  const [certificate] = (await learner.client.listCertificates()).certificates;
  expect((await learner.client.downloadCertificate(certificate!.id)).blob.type).toBe(
    'application/pdf',
  );

  stripe.actions.checkout.pay(
    shop.sessionAt((await browser.post('/billing/checkouts', customer.form)).body.url),
  );
  await stripe.deliver();
  expect((await browser.session()).member).toMatchObject({
    organisationId: customer.organisationId,
    isEntitled: true,
  });
  expect((await learner.client.getProgress()).courses[0]!.status).toBe('completed');
  expect((await browser.get('/billing/invoices')).body.invoices).toHaveLength(2);
});

it('lets a lapsed organisation shed its leavers and close, leaving no invoice to pay', async () => {
  const customer = await shop.customer();
  const invite = async () => (await customer.browser.post('/members', newcomer())).body.id;
  const leavers = { deactivate: await invite(), delete: await invite() };
  stripe.actions.inPortal(customer.atStripe, 'bad-card');
  await daysAfter(shop, periodEnd(customer), 15);
  const browser = await customer.back();
  expect((await customer.view()).status).toBe('lapsed');
  for (const [action, id] of Object.entries(leavers))
    await browser.post('/member-actions', { action, memberIds: [id] });
  expect((await browser.post('/organisation/erase', { password: PASSWORD })).outcome).toBe('200');
  const theirs = stripe.state.invoices.filter(
    ({ own }) => own.subscription === customer.atStripe.id,
  );
  expect(theirs.map(({ status }) => status)).toEqual(['void', 'paid']);
});

it('lets only a sole member cancel and erase the organisation', async () => {
  const customer = await shop.customer();
  const { browser, organisationId } = customer;
  const erase = async (password = PASSWORD) =>
    (await browser.post('/organisation/erase', { password })).outcome;
  const { id } = (await browser.post('/members', newcomer())).body;
  expect(await erase()).toBe('409 SEATS_IN_USE');
  await browser.post('/member-actions', { action: 'deactivate', memberIds: [id] });
  expect([await erase('a wrong guess'), customer.atStripe.status]).toEqual([
    '422 PASSWORD_INCORRECT',
    'active',
  ]);
  expect([await erase(), customer.atStripe.status]).toEqual(['200', 'canceled']);
  await stripe.deliver();
  expect((await browser.session()).role).toBe('user');
  expect(await deps.database.orm.$count(members, eq(members.organisationId, organisationId))).toBe(
    0,
  );
  expect((await shop.auditOf(organisationId)).at(-1)).toBe('organisation.deleted');
});
