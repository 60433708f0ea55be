import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { startServer } from '../../apps/server/test/support/server';
import { test as base } from './fixtures';

type Credentials = { email: string; password: string };

/** The hosted site, as a person finds their way around it. */
export function siteOn(page: Page) {
  const main = page.getByRole('main');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (label: string) =>
    page.getByLabel(label, { exact: true }).and(page.locator('input, select'));

  async function fill(values: Record<string, string>) {
    // The page before may have one of these fields, but not all of them.
    for (const label of Object.keys(values).slice(1)) await field(label).waitFor();
    for (const [label, value] of Object.entries(values)) await field(label).fill(value);
  }
  async function logIn({ email, password }: Credentials) {
    await fill({ Email: email, Password: password });
    await button('Log In').click();
  }
  async function download(control: Locator) {
    const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
  }

  return {
    ...{ button, field, fill, logIn, download },
    link: (name: string) => page.getByRole('link', { name, exact: true }).first(),
    navigation: page.getByRole('navigation', { name: 'Main' }).getByRole('link'),
    expectTitle: (text: string) => expect(page.locator('h1')).toHaveText(text),
    expectText: (text: string | RegExp) => expect(main.getByText(text)).toBeVisible(),
    expectToast: (text: string) => expect(page.locator('[data-toaster]')).toContainText(text),
    expectPath: (path: string) => expect(page).toHaveURL((url) => url.pathname === path),
  };
}

/** For tests of our own pages: `page.goto('/login')` works, and so do e-mailed links. */
export const test = base.extend<{ site: ReturnType<typeof siteOn> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer({ forBrowser: true });
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  site: ({ page }, use) => use(siteOn(page)),
  async driver({ driver, page }, use) {
    driver.player = page.locator('[part=player]');
    await use(driver);
  },
});

export { expect };
