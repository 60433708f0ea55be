import type { Page } from '@playwright/test';

/** A dashboard, as a person finds their way around it. */
export function dashboardOn(page: Page) {
  const dialog = page.getByRole('alertdialog').or(page.getByRole('dialog'));
  const pages = page.getByRole('navigation', { name: /Dashboard$/ });
  const pageLink = (name: string) => pages.getByRole('link', { name, exact: true });
  const openPage = (name: string) => pageLink(name).click();
  return {
    ...{ dialog, pages, pageLink, openPage },
    /** Checks something on another page of the dashboard, and comes back. */
    async lookAt(name: string, check: () => Promise<void>) {
      await openPage(name);
      await check();
      await page.goBack();
    },
    openTab: (name: string) => page.getByRole('tab', { name, exact: true }).click(),
    row: (text: string) => page.getByRole('row').filter({ hasText: text }),
    figure: (name: string) =>
      page.getByRole('list', { name: 'Summary' }).getByRole('listitem').filter({ hasText: name }),
    confirm: (name: string) => dialog.getByRole('button', { name, exact: true }).click(),
    async choose(menu: string, item: string) {
      await page.getByRole('button', { name: menu, exact: true }).click();
      await page.getByRole('menuitem', { name: item }).click();
    },
  };
}

/** Opens a page with a session that was begun over the API. */
export async function openAs(page: Page, visitor: { cookie: () => string }, url: string) {
  const [name = '', value = ''] = visitor.cookie().split(/=(.*)/);
  await page.context().addCookies([{ name, value, url: new URL(url).origin }]);
  await page.goto(url);
  return dashboardOn(page);
}
