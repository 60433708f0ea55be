import { newcomer } from '../apps/server/test/support/accounts';
import { BASICS, findModule } from '../apps/server/test/support/api';
import { startProgramme } from '../apps/server/test/support/programme';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { expect, test } from './support/hosted';

const { module } = findModule('strong-passwords');

test('each role lands on what it has to do, and finds its own people @long', async ({
  page,
  server,
  site,
}) => {
  const { org, hire, assign, at } = await startProgramme(server);
  const learner = await org.account({ firstName: 'Mei', lastName: 'Chen' });
  await hire({ name: 'Zoë Abara' });
  const own = await hire({ name: 'Zoë Marsh' });
  await assign({ training: [{ courseId: BASICS, moduleIds: [module.id] }], dueOn: '2061-03-31' });
  at('2061-04-01T09:00Z');
  const admin = await org.leader();
  await admin.post('/members', newcomer());
  const { pages, pageLink, openPage, choose, dialog } = await openAs(
    page,
    admin,
    `${server.url}/dashboard/admin`,
  );
  const title = page.locator('h1');
  const options = page.getByRole('listbox').getByRole('option');
  async function search(text: string) {
    await expect(page.getByRole('button', { name: /^Find a/ })).toBeVisible();
    await page.keyboard.press('Control+k');
    await expect(page.getByRole('combobox', { name: /^Find a/ })).toBeFocused();
    await page.keyboard.type(text);
  }

  await test.step('the overview leads to what needs attention', async () => {
    await expect(pageLink('Overview')).toHaveAttribute('aria-current', 'page');
    await expect(page.getByRole('contentinfo')).not.toContainText('Quick Links');
    await site.expectText('1 invitation not yet accepted');
    await page.getByRole('link', { name: /overdue assignments$/ }).click();
    await expect(page.getByRole('rowheader', { name: 'Zoë Marsh' })).toBeInViewport();
  });

  await test.step('an admin finds anyone, by keyboard', async () => {
    await search('zoe');
    await expect(options).toHaveText([/^Zoë Abara/, /^Zoë Marsh/]);
    await audit(page, 'search');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(title).toHaveText('Zoë Marsh');
  });

  await test.step('on a phone the pages are in a drawer', async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    await expect(pages).toBeHidden();
    await site.button('Menu').click();
    await page.keyboard.press('Escape');
    await expect(site.button('Menu')).toBeFocused();
    await site.button('Menu').click();
    await openPage('Evidence');
    await expect(page).toHaveURL(/tab=reports&section=evidence$/);
    await expect(page.getByRole('heading', { level: 1, name: 'Evidence' })).toBeFocused();
    await site.button('Menu').click();
    await audit(page, 'drawer');
  });

  await test.step('a toast leaves a dialog’s buttons clear', async () => {
    await openPage('Manage Users');
    await page.setViewportSize({ width: 360, height: 640 });
    await page.route('**/member-export*', (route) => route.abort());
    await site.button('Export members').click();
    const toast = page.locator('[data-sonner-toast]');
    await toast.hover();
    await choose('Actions for Zoë Abara', 'Edit details');
    const last = dialog.locator('[type=submit]');
    await last.scrollIntoViewIfNeeded();
    const [button, cover] = [await last.boundingBox(), await toast.boundingBox()];
    expect(button!.y + button!.height).toBeLessThanOrEqual(cover!.y);
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  await test.step('a viewer reads the admin’s pages, and is offered no change', async () => {
    const refused: string[] = [];
    page.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()));
    const viewer = await org.leader('viewer');
    await admin.act('set-training', [viewer.id], { trains: false });
    await openAs(page, viewer, `${server.url}/dashboard/admin?tab=integrations`);
    await site.expectText('Viewer guide');
    await expect(page.getByRole('main')).toContainText('Your account is read-only');
    const controls = page
      .getByRole('main')
      .getByRole('button', { name: /^(Actions|Assign|Remind|Change|Unlink|New|Add|Create)\b/ });
    for (const name of await pages.getByRole('link').allInnerTexts()) {
      await openPage(name);
      await site.expectTitle(name);
      await expect(page.getByRole('main').getByText(/^Loading/)).toHaveCount(0);
      await expect(controls, name).toHaveCount(0);
    }
    await search('marsh');
    await options.click();
    await site.expectTitle('Zoë Marsh');
    await expect(controls).toHaveCount(0);
    await site.link('Profile').click();
    await site.expectText('Your account does not include training');
    expect(refused).toEqual([]);
  });

  await test.step('a manager finds only their team, and a quinl any user', async () => {
    const manager = await org.leader('manager');
    await manager.act('assign', [own.id], { managerId: manager.id });
    await openAs(page, manager, `${server.url}/profile`);
    await search('zoe');
    await expect(options).toHaveText([/^Zoë Marsh/]);

    const quinl = await server.account({ role: 'quinl' });
    await openAs(page, await quinl.signedIn(), `${server.url}/security`);
    await search('mei ch');
    await options.click();
    await expect(page.getByRole('rowheader')).toHaveText([/^Mei Chen/]);
  });

  await test.step('a learner goes from their date to the module', async () => {
    await openAs(page, await learner.signedIn(), `${server.url}/profile`);
    const toDo = page.getByRole('list', { name: 'To do' });
    await expect(toDo).toContainText(`Overdue: was due by 31 March 2061Assigned: ${module.title}`);
    await expect(page.getByRole('button', { name: /^Find a/ })).toBeHidden();
    await toDo.getByRole('link', { name: /^Start/ }).click();
    await site.expectPath(`/courses/${BASICS}/${module.id}`);
  });
});
