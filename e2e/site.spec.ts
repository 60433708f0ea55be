import type { Page } from '@playwright/test';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { changeOperator } from '../apps/server/src/people/operator/operations';
import { findModule } from '../apps/server/test/support/api';
import { audit } from './support/audit';
import { expect, test as base } from './support/fixtures';

/** React marks each element as it takes it over. A mismatch or a CSP violation fails the test. */
const hydrated = (page: Page) =>
  page.waitForFunction(() =>
    Object.keys(document.querySelector('h1') ?? {}).some((key) => key.startsWith('__reactFiber')),
  );

const test = base.extend<{ visit: (path: string) => Promise<void> }>({
  visit: ({ page, server }, use) =>
    use(async (path) => {
      await page.goto(server.url + path);
      await hydrated(page);
    }),
});

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('every page hydrates and is accessible', async ({ page, server, visit }) => {
  await changeOperator(server.deps, OPERATOR, {
    legalName: 'Example Training Ltd',
    postalAddress: '1 Sample Street\nLeeds',
    contactEmail: 'hello@training.example',
    phone: '+44 20 7946 0000',
    socialLinks: [{ label: 'Blog', url: 'https://training.example/blog' }],
    testimonials: [{ quote: 'A sample quotation.', name: 'Sam Lee', role: 'Head of IT' }],
  });
  const legal = ['privacy-policy', 'terms-of-service', 'cookie-policy'];
  for (const name of ['courses', 'pricing', 'about', 'faq', ...legal, 'nowhere']) {
    await visit(`/${name}`);
    await audit(page, name);
  }
  await visit('/#live-lesson');
  await expect(page.locator('[data-step]')).toBeVisible();
  await audit(page, 'home');
});

test('the live lesson loads when it is approached, and can be passed', async ({
  page,
  server,
  visit,
  driver,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await visit('/');
  await page.waitForLoadState('networkidle');
  expect(requests.filter((url) => /player|\/api\/(?!v1\/session$)/.test(url))).toEqual([]);

  await link(page, 'Demo').click();
  await link(page, 'Try a lesson first').click();
  driver.player = page.getByRole('main').locator('[part=player]');
  await expect(driver.player).toBeInViewport();
  await button(page, 'Dark theme').click();
  await expect(driver.player).toHaveAttribute('data-theme', 'dark');
  await driver.passModule(findModule('introduction').module);
  expect(requests.filter((url) => !url.startsWith(server.url) && !url.startsWith('data:'))).toEqual(
    [],
  );
  expect(await page.context().cookies()).toEqual([]);
});

test('the snippet is copied, and a toast says so', async ({ page, context, visit }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit('/#live-lesson');
  await expect(page.locator('[data-step]')).toBeVisible();
  await button(page, 'Copy').press('Enter');
  await expect(page.getByText('Copied to the clipboard')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    '<script type="module" src="https://training.example/embed/v1/cyber.js"></script>\n' +
      '<cyber-course course="cybershield-basics"></cyber-course>',
  );
});

test('the calculator prices an order, and says when it cannot', async ({ page, visit }) => {
  await visit('/pricing');
  const seats = page.getByLabel('Number of users');
  const total = page.getByRole('status').filter({ hasText: 'Total' });
  await seats.fill('48');
  await expect(total).toContainText('£1,583.52');
  await button(page, 'Switch to 51 users').click();
  await page.getByLabel('Two years').check();
  await expect(total).toContainText('£2,447.18');
  await expect(page.locator('tr[aria-current]')).toContainText('51 to 100');

  for (const [typed, words] of [
    ['', 'Enter the number of users'],
    ['2.5', 'Enter a whole number from 1 to 10,000.'],
    ['10,001', 'ask us for a custom quote'],
  ] as const) {
    await seats.fill(typed);
    await expect(page.getByText(words)).toBeVisible();
    await expect(total).toBeHidden();
  }

  await page.route('**/pricing/quote?*', (route) => route.abort(), { times: 1 });
  await seats.fill('1,000');
  await expect(page.getByRole('alert')).toContainText('We could not get your price');
  await button(page, 'Try again').click();
  await expect(total).toContainText('£23,984.00');
});

test('the theme and the calculator do not wait for the script', async ({ page, server, visit }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit('/faq');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await button(page, 'Dark theme').click();

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.goto(`${server.url}/pricing`, { waitUntil: 'commit' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 23, 38)');
  await page.getByLabel('Number of users').fill('5');
  await page.getByLabel('Two years').check();
  release();
  await expect(page.getByRole('status')).toContainText('£319.92');
  await expect(button(page, 'Dark theme')).toHaveAttribute('aria-pressed', 'true');
});

test('moving between pages sets the title, the focus and the scroll', async ({ page, visit }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await visit('/');
  await page.keyboard.press('Tab');
  await expect(link(page, 'Skip to main content')).toBeFocused();
  await link(page, 'Business Academy').click();
  await expect(page.locator('#cybershield-business')).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Business Academy' })).toBeInViewport();

  const scrolled = () => page.evaluate(() => scrollY);
  const place = await scrolled();
  // A locator's click would first scroll the page, to bring the sticky header "into view".
  const { x, y } = (await button(page, 'Menu').boundingBox())!;
  await page.mouse.click(x + 10, y + 10);
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
  await button(page, 'Menu').click();
  await link(page, 'About').click();
  await expect(page).toHaveTitle('About | CyberShield');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();

  await page.goBack();
  await expect(page).toHaveTitle('Courses | CyberShield');
  await expect.poll(scrolled).toBe(place);
  await expect(page.getByRole('heading', { name: 'Business Academy' })).toBeInViewport();
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
});

test('a page that fails to load offers Retry', async ({ page, server }) => {
  await page.goto(`${server.url}/about`);
  await hydrated(page);
  await page.route('**/assets/faq-*.js', (route) => route.abort());
  // The new page is never drawn, so there is none to wait for.
  await link(page, 'FAQ').click({ noWaitAfter: true });
  await button(page, 'Retry').click({ noWaitAfter: true });
  await page.unrouteAll();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Frequently Asked Questions');
});

test('an old browser is warned until it dismisses the notice', async ({ page, server, visit }) => {
  const notice = page.getByText('Your browser is out of date');
  await visit('/faq');
  await expect(notice).toBeHidden();

  await page.addInitScript(() => Reflect.deleteProperty(window, 'CSS'));
  await page.route('**/assets/*', (route) => route.abort());
  await page.goto(`${server.url}/about`);
  await button(page, 'Dismiss').click();
  await expect(notice).toBeHidden();
  await page.reload();
  await expect(notice).toBeHidden();
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('the pages can be read and the FAQ opens one answer at a time', async ({ page, server }) => {
    await page.goto(server.url);
    await expect(page.getByRole('heading', { name: 'Business Academy' })).toBeVisible();
    await link(page, 'Terms of Service').click();
    await expect(page.getByRole('heading', { name: /^\d+\. / })).toHaveCount(14);
    await link(page, 'FAQ').click();
    await page.getByText('Do you offer refunds?').click();
    await expect(page.getByText('14-day money-back guarantee')).toBeVisible();
    await page.getByText('Is there an educational discount?').click();
    await expect(page.getByText('14-day money-back guarantee')).toBeHidden();
  });
});
