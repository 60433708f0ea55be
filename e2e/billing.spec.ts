import { createApiKey } from '../apps/server/src/people/api-keys/operations';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { refundPurchase } from '../apps/server/src/billing/subscriptions/refund';
import { resize } from '../apps/server/test/support/billing/customer';
import { newcomer, PASSWORD } from '../apps/server/test/support/accounts';
import { BASICS, testLearner } from '../apps/server/test/support/api';
import { startShop } from '../apps/server/test/support/stripe';
import { totpCode } from '../apps/server/test/support/visitor';
import { audit } from './support/audit';
import { dashboardOn, openAs } from './support/dashboard';
import { expect, test } from './support/hosted';

const BUYER = { name: 'Siân Ŵyn', email: 'sian@alder.example', password: PASSWORD };
const ORGANISATION = 'Alder & Finch';

const shopping = test.extend<{ shop: Awaited<ReturnType<typeof startShop>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  shop: async ({}, use) => {
    const shop = await startShop({ forBrowser: true, env: { LOG_LEVEL: 'silent' } });
    await use(shop);
    await shop.stop();
  },
  server: ({ shop }, use) => use(shop),
});

// No event is delivered, so each page has to find out from Stripe for itself.
shopping('a stranger buys, grows, lapses and pays again @long', async ({ page, shop, site }) => {
  const { openPage, pageLink } = dashboardOn(page);
  const total = page.getByRole('status').filter({ hasText: 'Total' });
  const readApi = async (path: string) => (await page.request.get(`/api/v1${path}`)).json();
  async function inPortal(action: string) {
    await site.button('Billing portal').click();
    await site.button(action).click();
    await site.link('Return to CyberShield').click();
  }

  await test.step('prices 12 seats, registers, and comes back to the order', async () => {
    await page.goto('/pricing');
    await site.fill({ 'Number of users': '' });
    await expect(site.button('Get Started')).toBeDisabled();
    await site.fill({ 'Number of users': '12' });
    await expect(total).toContainText('£419.88');
    await site.link('Get Started').click();
    await site.link('Create an account').click();
    await site.fill({ 'First name': 'Siân', 'Last name': 'Ŵyn', Email: BUYER.email });
    await site.fill({ Password: PASSWORD, 'Confirm password': PASSWORD });
    for (const box of await page.getByLabel('I accept').all()) await box.check();
    await site.button('Create Account').click();
    await site.expectTitle('Registration submitted');
    await page.goto((await shop.mailTo(BUYER.email))[0].link);
    await site.button('Verify my email').click();
    await site.link('Go to Login').click();
    await site.logIn(BUYER);
    await site.expectTitle('Your Order');
    await expect(total).toContainText('£419.88');
    await site.expectText('None added');
  });

  await test.step('pays, after a fault at Stripe and a look back at the price', async () => {
    shop.breakStripe(/checkout/, 429);
    await site.fill({ 'Organisation name': ORGANISATION });
    await site.button('Continue to payment').click();
    await site.expectText('Failed to initiate checkout.');
    await audit(page, 'order');
    shop.restoreStripe();
    await site.button('Continue to payment').click();
    await site.link('Back').click();
    await expect(site.field('Number of users')).toHaveValue('12');
    await site.link('Get Started').click();
    await site.fill({ 'Organisation name': ORGANISATION });
    await site.button('Continue to payment').click();
    await site.button('Pay £419.88').click();
    await site.expectTitle('Payment successful');
    await audit(page, 'payment successful');
  });

  await test.step('enrols in MFA', async () => {
    await site.link('Protect your account').click();
    await site.button('Set up now').click();
    const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
    await site.fill({ '6-digit code': totpCode(secret, shop.deps.clock()) });
    await site.button('I have saved them').click();
    await site.expectTitle('Overview');
  });

  await test.step('fills the seats, meets the limit and adds more', async () => {
    const { id } = await readApi('/organisation');
    const key = await createApiKey(shop.deps, OPERATOR, id, {
      name: 'Intranet',
      scopes: ['tokens:create'],
    });
    await testLearner(shop.url, key.secret, BUYER).passCourse(BASICS);
    for (let seat = 1; seat <= 11; seat += 1) await testLearner(shop.url, key.secret).getToken();
    async function createUser() {
      const { firstName, lastName, email } = newcomer();
      await site.fill({ 'First name': firstName, 'Last name': lastName, Email: email });
      await site.button('Create User').click();
      await site.expectText('has been added');
    }
    await openPage('Create Users');
    await createUser();
    await site.expectText("You've reached your user limit of 12 users");
    await expect(site.button('Create User')).toBeDisabled();

    await site.link('Add seats').click();
    await site.button('Change seats').click();
    await site.fill({ 'Total seats': '11' });
    await site.button('See the cost').click();
    await expect(page.getByText('12 seats are in use')).toBeVisible();
    await site.fill({ 'Total seats': '15' });
    await site.button('See the cost').click();
    await expect(page.getByRole('dialog')).toContainText('£524.85');
    await audit(page, 'change seats');
    await site.button('Pay £104.97').click();
    await site.expectText('12 of 15 seats used');
    await openPage('Create Users');
    await createUser();
  });

  const before = await readApi('/members');
  expect(before.total).toBe(14);

  await test.step('cancels, and lapses', async () => {
    await openPage('Manage Account');
    await inPortal('Cancel subscription');
    await site.expectText('Scheduled to Cancel');
    await expect(page.getByRole('list', { name: 'Invoices' })).toContainText(/£104\.97.*£419\.88/);
    await audit(page, 'manage account');
    await inPortal('Skip to the end of the period');
    await site.expectText('No Active Subscription');
    await expect(pageLink('Create Users')).toBeDisabled();
  });

  await test.step('the site stops teaching, and the certificate still downloads', async () => {
    await page.goto(`/courses/${BASICS}/introduction`);
    await site.expectText('Access changed');
    await expect(page.locator('[data-step]')).toBeHidden();
    await site.link('Profile').click();
    expect((await site.download(site.button('Download PDF'))).text).toMatch(/^%PDF/);
  });

  await test.step('pays again, and finds everything as it was', async () => {
    await site.link('Admin').click();
    await openPage('Manage Account');
    await site.link('Renew subscription').click();
    await site.button('Continue to payment').click();
    await site.button('Pay £524.85').click();
    await site.link('Go to your dashboard').click();
    await openPage('Manage Account');
    await site.expectText('13 of 15 seats used');
    const lasting = ({ rows }: { rows: object[] }) =>
      rows.map((row) => ({ ...row, lastActiveAt: null }));
    expect(lasting(await readApi('/members'))).toEqual(lasting(before));
    await page.goto(`/courses/${BASICS}/introduction`);
    await expect(page.locator('[data-step]')).toBeVisible();
  });
});

shopping('an admin sees what is owed, then refunded @long', async ({ page, shop, site }) => {
  const customer = await shop.customer({ seats: 20 });
  await (await resize(customer, 21)).accept();
  for (const action of ['bad-address', 'bad-card', 'skip-period'] as const)
    shop.stripe.actions.inPortal(customer.atStripe, action);
  const account = `${shop.url}/dashboard/admin?tab=account`;
  const { confirm } = await openAs(page, customer.browser, account);
  await site.expectText('We could not invoice your renewal');
  shop.stripe.actions.inPortal(customer.atStripe, 'good-address');
  await page.reload();
  await expect(page.getByRole('link', { name: 'Pay £685.78' })).toBeVisible();
  await site.button('Rename').click();
  await site.fill({ 'Organisation name': ORGANISATION });
  await confirm('Save');
  await site.expectToast('Organisation renamed');

  await refundPurchase(shop.deps, OPERATOR, customer.organisationId);
  await page.reload();
  await expect(page.getByRole('list', { name: 'Invoices' })).toContainText('£699.80Refunded');
  await page.goto(`/payment-success?checkout=${customer.id}`);
  await site.expectTitle('Your payment has been refunded');
});

shopping('a sole member cancels and erases the organisation', async ({ page, shop, site }) => {
  const customer = await shop.customer();
  const { confirm, dialog, openPage } = await openAs(
    page,
    customer.browser,
    `${shop.url}/dashboard/admin`,
  );
  await openPage('Manage Account');
  await site.button('Erase organisation').click();
  await expect(dialog).toContainText('The subscription ends at once, with no refund');
  await site.fill({ 'Your password': 'a wrong guess' });
  await confirm('Erase for good');
  await expect(dialog).toContainText('That is not your current password.');
  expect(customer.atStripe.status).toBe('active');
  await audit(page, 'erase organisation');

  await site.fill({ 'Your password': PASSWORD });
  await confirm('Erase for good');
  await site.expectText('has been erased');
  expect(customer.atStripe.status).toBe('canceled');
});

test('without Stripe keys a visitor asks for a quote, and quinl sees it', async ({
  page,
  server,
  site,
}) => {
  const quinl = await server.account({ role: 'quinl' });
  await page.goto('/pricing?seats=300&cycle=twoyear');
  await site.expectText('£9,595.20');
  await expect(site.link('Get Started')).toBeHidden();
  await site.button('Request a Quote').click();
  await expect(site.field('Your name')).toBeFocused();
  await site.fill({ 'Your name': BUYER.name, 'Work email': BUYER.email });
  await site.button('Send Request').click();
  await expect(site.field('Organisation')).toBeFocused();
  await audit(page, 'quote form');
  await site.fill({ Organisation: ORGANISATION });
  await page.getByLabel('Anything else?').fill('By <b>invoice</b>, please.');
  await site.button('Send Request').click();
  await site.expectText('Request sent');

  const [mail] = await server.mailTo(quinl.email);
  expect(mail.subject).toBe(`Quote request: ${ORGANISATION}, 300 users`);
  await page.goto(mail.link);
  await site.logIn(quinl);
  await site.fill({ '6-digit code': quinl.nextCode() });
  await site.expectText('By <b>invoice</b>, please.');
  await audit(page, 'quinl, quotes');
  await site.button(`Delete the request from ${ORGANISATION}`).click();
  await site.button('Delete').click();
  await site.expectText('No quote requests');
});
