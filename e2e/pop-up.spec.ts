import type { Page } from '@playwright/test';
import { findModule } from '../apps/server/test/support/api';
import { audit } from './support/audit';
import { callMethod } from './support/fixtures';
import { expect, siteOn, test } from './support/hosted';
import { test as localTest } from './support/local-mode';

async function openPopUp(page: Page) {
  const [window] = await Promise.all([
    page.waitForEvent('popup'),
    siteOn(page).button('Log In').click(),
  ]);
  return { window, ...siteOn(window) };
}

// A browser for each test, since to change the worker's would have Playwright start another worker.
test.use({
  async context({ playwright, launchOptions }, use) {
    const args = [...launchOptions.args!, '--test-third-party-cookie-phaseout'];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    await use(await browser.newContext());
    await browser.close();
  },
});

localTest('a member logs in from the sample intranet', async ({ page, local }) => {
  const { driver } = local;
  const [employee, outsider, manager] = ['employee', 'user', 'manager'].map((role) =>
    local.accounts.find((account) => account.role === role)!,
  );
  const cookiesSent: Promise<string | null>[] = [];
  page.on('request', (request) => cookiesSent.push(request.headerValue('Cookie')));
  await page.goto(`${local.intranet}/pop-up`);
  await expect(driver.button('Log In')).toBeVisible();
  await audit(page, 'embed, logged out');

  let popUp = await openPopUp(page);
  await popUp.expectText(local.intranet);
  await audit(popUp.window, 'pop-up');
  await popUp.logIn(outsider);
  await popUp.expectText('You are not a member of this organisation.');
  await popUp.button('Use another account').click();
  await popUp.logIn(employee);
  await expect(page.getByText('Your Progress')).toBeVisible();
  await expect.poll(() => popUp.window.isClosed()).toBe(true);
  await page.reload();

  /** Ends the session just as a module is asked for, which leaves that action waiting. */
  async function expireThenOpen(moduleId: string) {
    await expect(page.locator('[data-step]')).toBeVisible();
    // Any sooner, and a request from the step on screen could be the one to find out.
    let hasExpired = false;
    await page.route(new RegExp(`/modules/${moduleId}`), (route) => {
      if (!hasExpired) local.wait(31 * 60_000);
      hasExpired = true;
      return route.continue();
    });
    await driver.button(new RegExp(findModule(moduleId).module.title)).click();
    await expect(page.getByText('Your session has expired.')).toBeVisible();
    popUp = await openPopUp(page);
  }
  await expireThenOpen('email-security');
  await popUp.logIn(employee);
  await expect(page.getByText('Module 5 of 6')).toBeVisible();

  await localTest.step("one person's waiting work never reaches another's record", async () => {
    await expireThenOpen('strong-passwords');
    const urls: string[] = [];
    page.on('request', (request) => urls.push(request.url()));
    await popUp.logIn(manager);
    await expect(page.getByText('Your Progress')).toBeVisible();
    expect(urls.find((url) => url.includes('/me/'))).toMatch(/\/me\/progress$/);
  });

  await localTest.step('logging out leaves nothing for the next person', async () => {
    await expect(page.getByText('Logged in as Hannah Brightwell')).toBeVisible();
    await audit(page, 'embed, logged in');
    await page.route('**/me/sign-out', (route) => route.abort(), { times: 1 });
    await driver.button('Log Out').click();
    await expect(page.getByText('Error logging out. Please try again.')).toBeVisible();
    await driver.button('Log Out').click();
    await expect(page.getByText('Please log in to access course content.')).toBeVisible();
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
    popUp = await openPopUp(page);
    await popUp.logIn(employee);
    await expect(page.getByText('Logged in as Rhys Pritchard')).toBeVisible();
  });
  expect((await Promise.all(cookiesSent)).filter(Boolean)).toEqual([]);
});

test('a token goes only to an allowed origin, and comes only from the pop-up', async ({
  page,
  org,
  host,
  open,
  site,
  learner,
}) => {
  const kept = () => page.evaluate(() => sessionStorage.length);
  await open(`course="cybershield-basics" org="${org.id}"`);
  await page.evaluate(() => Object.assign(window, { open: () => null }));
  await site.button('Log In').click();
  await site.expectText('Your browser blocked the window.');

  // The same page under a name that the organisation has not allowed.
  await page.goto(host.url.replace('localhost', '127.0.0.1'));
  const popUp = await openPopUp(page);
  await popUp.logIn(await org.account());
  await popUp.expectTitle('This site is not allowed');
  await audit(popUp.window, 'pop-up, origin not allowed');

  const grant = { token: await learner.getToken(), memberId: 'any', name: 'Any One' };
  await page.evaluate(
    (grant) =>
      new Promise((heard) => (addEventListener('message', heard), postMessage(grant, '*'))).then(
        () => null,
      ),
    grant,
  );
  expect(await kept()).toBe(0);

  await test.step('a page that claims an allowed origin receives nothing', async () => {
    await popUp.window.evaluate((origin) => {
      const query = new URLSearchParams(location.search);
      query.set('origin', origin);
      location.search = String(query);
    }, host.url);
    await popUp.expectTitle('You are logged in');
    expect(await kept()).toBe(0);
  });

  await page.goto(host.url);
  await site.button('Log In').click();
  await site.expectText('Module 1 of 6');
  expect(await kept()).toBe(1);

  await test.step("the host's signOut ends the session too", async () => {
    await callMethod(page.locator('cyber-course'), 'signOut');
    expect(await kept()).toBe(0);
    await expect((await openPopUp(page)).field('Password')).toBeVisible();
  });
});
