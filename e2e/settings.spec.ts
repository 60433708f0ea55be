import { eq } from 'drizzle-orm';
import { members } from '../apps/server/src/people/members/tables';
import { audit } from './support/audit';
import { expect, siteOn, test } from './support/hosted';

const NEW_PASSWORD = 'heron bicycle thimble';

test('a person looks after their own account, and deletes it', async ({
  page,
  server,
  org,
  site,
}) => {
  const account = await org.account();
  const elsewhere = await account.signedIn();
  await page.goto('/profile/settings');
  await site.logIn(account);
  await site.expectText('This device');
  await audit(page, 'settings');
  await site.button('End session').click();
  await expect(site.button('End session')).toBeHidden();
  expect(await elsewhere.session()).toBeNull();

  await site.fill({ 'Last name': 'Nguyễn' });
  await site.button('Save name').click();
  await site.expectToast('Your name has been changed');
  await site.field('Analytics').check();
  await site.button('Save preferences').click();
  await site.expectToast('Your cookie preferences have been saved');

  await site.fill({ 'New password': NEW_PASSWORD, 'Confirm new password': NEW_PASSWORD });
  await site.fill({ 'Current password': 'not this one' });
  await site.button('Change password').click();
  await site.expectText('That is not your current password.');
  await site.fill({ 'Current password': account.password });
  await site.button('Change password').click();
  await site.expectToast('Your password has been changed');
  await expect(site.field('New password')).toBeEmpty();

  const { text } = await site.download(site.button('Download my data'));
  expect(JSON.parse(text).account).toMatchObject({
    name: 'Ada Nguyễn',
    cookies: { analytics: true },
  });

  await site.button('Delete account').click();
  await site.fill({ 'Your password': NEW_PASSWORD });
  await audit(page, 'delete account');
  await site.button('Delete my account').click();
  await site.expectText('Your account has been deleted');
  const again = await server.visitor().signIn({ ...account, password: NEW_PASSWORD });
  expect(again.outcome).toBe('401 INVALID_CREDENTIALS');
});

test('the page notices a lost server, a new role and another tab', async ({
  page,
  context,
  server,
  org,
  site,
}) => {
  const manager = await org.account({ role: 'manager' });
  await page.clock.install();
  await page.goto('/courses/cybershield-basics');
  await site.logIn(manager);
  await site.expectText('Module 1 of 6');
  const bar = page.getByText('Connection issue.');
  /** The monitor looks only while someone is at the page. */
  async function monitor() {
    await page.clock.runFor(15_000);
    await page.keyboard.press('Shift');
    await page.clock.runFor(15_000);
  }

  await page.route('**/api/v1/session', (route) => route.abort());
  await monitor();
  await expect(bar).toBeVisible();
  await page.unrouteAll();
  await monitor();
  await expect(bar).toBeHidden();

  await test.step('using the page keeps the session alive', async () => {
    const heartbeat = page.waitForResponse('**/session/activity');
    await monitor();
    expect((await heartbeat).status()).toBe(200);
  });

  const { orm, write } = server.deps.database;
  await write([
    orm.update(members).set({ status: 'deactivated' }).where(eq(members.id, manager.member.id)),
  ]);
  await monitor();
  await site.expectToast('Access changed');
  await site.expectPath('/courses');

  await site.link('Profile').click();
  const otherTab = await context.newPage();
  await otherTab.goto('/about');
  await siteOn(otherTab).button('Logout').click();
  await site.expectPath('/login');
});
