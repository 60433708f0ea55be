import type { Page } from '@playwright/test';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { newcomer } from '../apps/server/test/support/accounts';
import { changeSubscription } from '../apps/server/src/billing/subscriptions/manual';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { pressTwice } from './support/double-press';
import { expect, test } from './support/hosted';

const namesOn = (page: Page) => page.getByRole('rowheader').getByRole('link');

test('an admin is told what to do about each refusal @long', async ({ page, server, site }) => {
  const org = await server.organisation(2);
  const admin = await org.leader();
  const names = namesOn(page);
  const { dialog, openPage, pageLink, row, confirm, choose } = await openAs(
    page,
    admin,
    `${server.url}/dashboard/admin?tab=create`,
  );

  await test.step('a double click creates one person, and their address is then taken', async () => {
    await site.button('Create User').click();
    await site.expectText('Please enter a valid email address');
    const person = { 'First name': 'Mei', 'Last name': 'Chen', Email: 'mei@staff.example' };
    await site.fill(person);
    await site.button('Create User').dblclick();
    await site.expectToast("we've sent a verification email");
    await site.expectText('1 of 2 seats used');
    expect(await server.mailTo(person.Email)).toHaveLength(1);

    await site.fill({ ...person, Email: 'MEI@staff.example' });
    await site.button('Create User').click();
    await site.expectText(/has already been invited.*Send Verification Link/);
    await expect(site.field('Email')).toBeFocused();
  });

  await test.step('the last seat goes while the form is open', async () => {
    await admin.post(
      '/members',
      newcomer({ firstName: 'Tom', lastName: 'Okafor', role: 'manager' }),
    );
    await site.fill({ Email: 'late@staff.example' });
    await site.button('Create User').click();
    await site.expectText(/No seat is free.*deactivate someone/);
    await site.expectText('Access Limit Reached');
    await expect(site.button('Create User')).toBeDisabled();
    await expect(site.field('Email')).toHaveValue('late@staff.example');
    await audit(page, 'admin create');
  });

  await test.step('an employee is assigned, and sent a new link', async () => {
    await openPage('Assign Employees');
    await site.button('Assign Employees (0)').click();
    await site.expectText('Please select a manager');
    await site.expectText('Please select at least one employee');
    await audit(page, 'admin assign');
    await site.field('Manager').selectOption({ label: 'Tom Okafor' });
    await site.field('Mei Chen').check();
    await site.button('Assign Employees (1)').click();
    await site.expectToast('Successfully assigned 1 employee(s) to Tom Okafor');
    await site.expectText('No unassigned employees found');

    await openPage('Team Overview');
    await site.link('Tom Okafor').click();
    await expect(names).toHaveText(['Mei Chen']);
    await audit(page, 'admin teams');

    await openPage('Send Verification Link');
    await site.field('Select Mei Chen').check();
    await audit(page, 'admin links');
    await site.button('Send Verification (1)').click();
    await site.expectToast('Verification link sent to mei@staff.example');
    expect(await server.mailTo('mei@staff.example')).toHaveLength(2);
    await site.button('Show Verified').click();
    await expect(names).toHaveText(['Ada Reid']);
  });

  await test.step('the last admin stays, while the rest of a bulk action goes ahead', async () => {
    await openPage('Manage Users');
    await choose('Actions for Ada Reid', 'Edit details');
    await site.field('Role').selectOption('employee');
    await confirm('Save');
    await expect(dialog).toContainText('Ada Reid is the only admin. Appoint another admin first.');
    await confirm('Cancel');
    await expect(site.button('Actions for Ada Reid')).toBeFocused();

    await site.field('Select Ada Reid').check();
    await site.field('Select Tom Okafor').check();
    await audit(page, 'admin users');
    await choose('Actions', 'Deactivate');
    await expect(dialog.getByRole('listitem')).toHaveText(['Ada Reid', 'Tom Okafor']);
    await expect(dialog).toContainText('moves up to the manager above');
    await confirm('Deactivate');
    await expect(dialog.getByRole('heading')).toHaveText('Done for 1 of 2');
    await expect(dialog.getByRole('listitem')).toHaveText([
      /^Ada Reid.*This is you/,
      'Tom OkaforDone.',
    ]);
    await confirm('OK');
    await site.expectText('1 selected');
    await expect(names).toHaveText(['Ada Reid', 'Mei Chen']);
    await expect(row('Mei Chen')).not.toContainText('Tom Okafor');
  });

  await test.step('one person is reactivated, and another is edited and then erased', async () => {
    await site.field('Filter by status').selectOption('deactivated');
    await choose('Actions for Tom Okafor', 'Reactivate');
    await confirm('Reactivate');
    await site.expectText('No users found');
    await site.button('Clear filters').click();
    await choose('Actions for Mei Chen', 'Edit details');
    await site.fill({ Name: 'Mei O’Chen', 'Department (optional)': 'R&D' });
    await site.field('Role').selectOption('admin');
    await pressTwice(site.button('Save'), () =>
      expect(row('Mei O’Chen')).toContainText(/admin.*R&D/),
    );

    await choose('Actions for Mei O’Chen', 'Edit details');
    await site.fill({ 'Department (optional)': 'W'.repeat(100) });
    await confirm('Save');
    await expect(row('Mei O’Chen')).toContainText('WWW');
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

    await site.link('Mei O’Chen').click();
    await choose('Actions', 'Delete');
    await expect(dialog).toContainText('training record, certificates');
    await pressTwice(site.button('Delete'), () => site.expectToast('User deleted successfully'));
    await expect(names).toHaveText(['Ada Reid', 'Tom Okafor']);
  });

  await test.step('a lapse leaves the records, the subscription and removing leavers', async () => {
    await openPage('Manage Account');
    await site.button('Change interval').click();
    await site.field('Auto-reset interval').selectOption('6months');
    await confirm('Save');
    await site.expectText('Every 6 months');

    await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: server.deps.clock() - 1 });
    await page.reload();
    await site.expectText('Access changed');
    await site.expectText('No Active Subscription');
    await expect(pageLink('Create Users')).toBeDisabled();
    await audit(page, 'admin account');
    await openPage('Overview');
    await audit(page, 'lapsed overview');
    await openPage('Manage Users');
    await site.button('Actions for Tom Okafor').click();
    await expect(page.getByRole('menuitem')).toHaveText(['Deactivate', 'Delete']);
    await page.keyboard.press('Escape');
    await site.link('Tom Okafor').click();
    await site.expectTitle('Tom Okafor');
  });
});

test('an admin changes several people at once @long', async ({ page, server, site }) => {
  const org = await server.organisation();
  const people = ['Mei Chen', 'Tom Okafor'];
  await org.account({ firstName: 'Mei', lastName: 'Chen', enrolled: true });
  await org.account({ firstName: 'Tom', lastName: 'Okafor' });
  const url = `${server.url}/dashboard/admin?tab=users`;
  const { dialog, openPage, row, confirm, choose } = await openAs(page, await org.leader(), url);
  async function chooseForBoth(action: string) {
    for (const name of people) await site.field(`Select ${name}`).check();
    await choose('Actions', action);
  }
  async function expectBoth(text: string) {
    await expect(dialog).toBeHidden();
    for (const name of people) await expect(row(name)).toContainText(text);
  }

  await chooseForBoth('Change department');
  await site.fill({ 'Department (optional)': 'Finance' });
  await confirm('Change Department');
  await expectBoth('Finance');

  await test.step('a rule follows their department, and filters the list', async () => {
    await openPage('Groups');
    await site.button('Create a group').click();
    await site.fill({ Name: 'Money', Value: 'FINANCE' });
    await expect(dialog).toContainText('2 people fit this rule.');
    await audit(page, 'group form');
    await confirm('Create group');
    await row('Department is “FINANCE”').getByRole('link', { name: 'Money' }).click();
    await expect(namesOn(page)).toHaveText(people);
  });

  await chooseForBoth('Change manager');
  await confirm('Change Manager');
  await expect(dialog).toContainText('Please select a manager');
  await site.field('Manager').selectOption({ label: 'Ada Reid (you)' });
  await confirm('Change Manager');
  await expectBoth('Ada Reid');

  await chooseForBoth('Change role');
  await site.field('Role').selectOption('manager');
  await confirm('Change Role');
  await expectBoth('manager');

  await chooseForBoth('Reset MFA');
  await confirm('Reset MFA');
  await expect(dialog.getByRole('listitem')).toHaveText([
    'Tom OkaforThey have not set up MFA.',
    'Mei ChenDone.',
  ]);
  await confirm('OK');

  await choose('Actions for Mei Chen', 'Delete');
  await confirm('Delete');
  await expect(row('Mei Chen')).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Manage Users' })).toBeFocused();
});

test('a list keeps its place, and never passes off a failure as empty @long', async ({
  page,
  server,
  site,
}) => {
  const org = await server.organisation();
  const staff = Array.from({ length: 22 }, (_, index) => `Zoë ${index + 10}`);
  for (const name of staff) await org.learner({ name }).getToken();
  await org.learner({ name: 'Kwame Mensah' }).inModule('strong-passwords').pass();
  const admin = await org.leader();
  const names = namesOn(page);
  const { figure } = await openAs(page, admin, `${server.url}/dashboard/admin`);

  await expect(figure('Not started')).toContainText('23of 24 people');
  await site.link('Not started').click();
  await site.expectText('1 to 20 of 23');
  await site.fill({ 'Search users': 'ZOE' });
  await site.expectText('1 to 20 of 22');
  await site.button('Page 2').click();
  const expectPlace = async () => {
    await expect(names).toHaveText(staff.slice(20));
    await expect(site.field('Search users')).toHaveValue('ZOE');
  };
  await expectPlace();
  await page.reload();
  await expectPlace();
  await site.link('Zoë 31').click();
  await site.expectTitle('Zoë 31');
  await page.goBack();
  await expectPlace();
  await site.link('Zoë 31').click();
  await site.link('Back to the dashboard').click();
  await expectPlace();

  await site.fill({ 'Search users': '%' });
  await site.expectText('No users found');
  await server.goDown();
  await site.fill({ 'Search users': 'Zoë 12' });
  await site.expectText('Failed to load users');
  await expect(page.getByText('No users found')).toBeHidden();
  await server.comeBack();
  await site.button('Retry').click();
  await expect(names).toHaveText(['Zoë 12']);
});
