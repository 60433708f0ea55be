import { readFile } from 'node:fs/promises';
import { MINUTE_MS } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { members } from '../apps/server/src/people/members/tables';
import { findModule } from '../apps/server/test/support/api';
import { cardWith, hireCarer, PIN } from '../apps/server/test/support/cards';
import { readQrCodes } from '../apps/server/test/support/pdf/read-qr-codes';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { expect, test } from './support/hosted';

const { module } = findModule('introduction');
const PHONE = { width: 375, height: 740 };

test('a carer passes a module by card, the next sees nothing of it, and the chief executive does', async ({
  page,
  server,
  site,
  driver,
}) => {
  const org = await server.organisation();
  const [chief, homeManager] = [await org.leader('manager'), await org.leader('manager')];
  const hire = (name: string, managerId: string, role: 'manager' | 'employee' = 'employee') =>
    hireCarer(server, org.id, { name, managerId, role });
  const head = await hire('Head of Care', await hire('Director', chief.id, 'manager'), 'manager');
  const { orm, write } = server.deps.database;
  await write([orm.update(members).set({ managerId: head }).where(eq(members.id, homeManager.id))]);
  const carys = await hire('Carys Ŵyn', homeManager.id);
  await hire('Marek Nowak', homeManager.id);
  const header = page.getByRole('banner');
  await page.setViewportSize(PHONE);

  const [first, second] = await test.step('the home’s manager prints the cards', async () => {
    await openAs(page, homeManager, `${server.url}/sign-in-cards`);
    await expect(site.button('Print 2 cards')).toBeVisible();
    await audit(page, 'print cards');
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      site.button('Print 2 cards').click(),
    ]);
    await site.expectText('2 cards ready to print');
    return (await readQrCodes(new Uint8Array(await readFile(await file.path())))) as [
      string,
      string,
    ];
  });

  await test.step('Carys scans hers, chooses a PIN and passes', async () => {
    await page.goto(first);
    await site.expectText('Carys Ŵyn');
    expect(page.url()).toBe(`${server.url}/card`);
    await audit(page, 'choose a PIN');
    await page.setViewportSize(PHONE);
    await site.fill({ 'New PIN': PIN, 'Type it again': PIN });
    for (const box of await page.getByRole('checkbox').all()) await box.check();
    await site.button('Sign in').click();
    await page
      .getByRole('link', { name: /^Start course/ })
      .first()
      .click();
    await driver.passModule(module);
    await expect(header.getByText('Carys Ŵyn')).toBeInViewport();
    await expect(site.button('Sign out')).toBeInViewport();
  });

  await test.step('signing out leaves nothing, even behind Back', async () => {
    await Promise.all([page.waitForEvent('load'), site.button('Sign out').click()]);
    await site.expectTitle('Sign in with your card');
    expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
    await page.goBack();
    await site.expectTitle('Sign in with your card');
    await expect(page.locator('body')).not.toContainText('Carys');
  });

  const marek = cardWith(server.url, new URL(second).hash.slice(1));
  await test.step('Marek types his code, and starts from nothing', async () => {
    await marek.tryIt();
    await site.fill({ 'Card code': marek.short.toLowerCase().replace(/.{4}/g, '$& ') });
    await site.button('Continue').click();
    await site.fill({ PIN });
    await site.button('Sign in').click();
    await expect(header).toContainText('Marek Nowak');
    await expect(page.getByRole('main').getByText('0 of 6 completed').last()).toBeVisible();
    await expect(page.locator('body')).not.toContainText(/Carys|1 of 6/);
  });

  await test.step('the next scan signs him out, and so does standing idle', async () => {
    await page.goto(first);
    await site.expectTitle('Enter your PIN');
    await expect(page.locator('body')).not.toContainText('Marek');
    await site.fill({ PIN });
    await site.button('Sign in').click();
    await expect(page.getByRole('main').getByText('1 of 6 completed').last()).toBeVisible();
    server.wait(10 * MINUTE_MS);
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await site.expectText('The last session has ended');
  });

  await test.step('the chief executive sees it, four levels up', async () => {
    await openAs(page, chief, `${server.url}/members/${carys}`);
    await site.expectText('Passed with a sign-in card');
    await site.expectText(/^Printed by Ada Reid/);
  });
});
