import { createHostClient } from '@cybershield/sdk';
import { BASICS } from '../apps/server/test/support/api';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { expect, test } from './support/hosted';

test('a manager takes on an employee, follows their training and resets it @long', async ({
  page,
  server,
  site,
}) => {
  const org = await server.organisation();
  const learner = org.learner({ name: 'Siân Ŵyn', externalId: 'staff-17' });
  await learner.passCourse(BASICS);
  const [manager, admin] = [await org.leader('manager'), await org.leader()];
  const { dialog, openPage, row, figure, confirm, choose } = await openAs(
    page,
    manager,
    `${server.url}/dashboard/manager`,
  );

  await site.expectText('No linked employees found');
  await page.getByRole('main').getByRole('link', { name: 'Assign Employees' }).click();
  await site.field('Siân Ŵyn').check();
  await audit(page, 'manager assign');
  await site.expectText('Employees take on their manager’s auto-reset interval');
  await site.button('Assign to Me (1)').click();
  await site.expectToast('Successfully assigned 1 employee(s) to yourself');
  await openPage('My Employees');
  await expect(figure('Completion')).toContainText('27%');

  await openPage('Employee Progress');
  await expect(row('Siân Ŵyn')).toContainText(/27%6 of 22.*In Progress/);
  await audit(page, 'manager progress');
  await site.button('Change interval').click();
  await expect(dialog).toContainText('30 days’ notice');
  await site.field('Auto-reset interval').selectOption('6months');
  await site.field('Apply to myself as well').check();
  await confirm('Save');
  await site.expectToast(
    'Auto-reset interval set to 6 months for all employees (including yourself)',
  );
  await choose('Actions for Siân Ŵyn', 'Set auto-reset');
  await dialog.getByRole('combobox').last().selectOption('never');
  await confirm('Save');
  await site.expectToast('Auto-reset saved for Siân Ŵyn');

  await site.link('Siân Ŵyn').click();
  await site.expectText(/Every 6 months \(the manager’s setting\)\. Due on/);
  await site.expectText('Off (set for this person)');
  await site.expectText('Known there as staff-17');
  expect((await site.download(site.button('Download'))).text).toMatch(/^%PDF/);
  await expect(site.button('Correct name')).toBeHidden();
  await choose('Actions', 'Reset progress');
  await confirm('Reset Progress');
  await page.getByText('Earlier cycle 1: 6 of 6 modules').click();
  await page.getByText('1 attempt').first().click();
  await expect(page.getByText('100%, passed').first()).toBeVisible();
  await expect(site.link('Verify (opens in a new tab)')).toBeVisible();
  await audit(page, 'member');
  const record = page.url();

  await site.link('Manager').click();
  await expect(row('Siân Ŵyn')).toContainText('Not Started');
  await audit(page, 'manager employees');
  await site.button('Unlink Siân Ŵyn').click();
  await confirm('Unlink');
  await site.expectToast('Employee unlinked successfully');
  await openPage('Overview');
  await audit(page, 'manager guide');
  await page.goto(record);
  await site.expectTitle('Member not found');

  await test.step('they walk down to a carer with no address, whose reminder comes up to them', async () => {
    const { members } = createHostClient({ server: server.url, apiKey: org.key.secret });
    const add = (name: string, managerId: string, role?: 'manager') =>
      members.save({ externalId: name, name, managerId, role });
    const lead = await add('Mo Lead', (await add('Hal Head', manager.id, 'manager')).id, 'manager');
    const memberIds = [(await add('Cal Carer', lead.id)).id];
    const training = [{ courseId: BASICS }];
    await admin.post('/organisation/assignments', { training, audience: 'people', memberIds });

    await page.goto(`${server.url}/dashboard/manager?tab=teams`);
    const teams = page.getByRole('list', { name: 'Teams' });
    await expect(row('Cal Carer')).toBeVisible();
    await site.button('Direct reports').click();
    await expect(row('Cal Carer')).toBeHidden();
    await teams.getByRole('link', { name: 'Hal Head' }).click();
    await teams.getByRole('link', { name: 'Mo Lead' }).click();
    await page.reload();
    const path = page.getByRole('navigation', { name: 'Teams above' }).getByRole('listitem');
    await expect(path).toHaveText(['Your team', 'Hal Head', 'Mo Lead']);
    await expect(row('Cal Carer')).toBeVisible();

    await openPage('Reminder List');
    await expect(row('Cal Carer')).toContainText('0 of 6 modules done');
    await audit(page, 'reminder list');
  });

  await test.step('an admin can still open the record, and correct its certificate', async () => {
    await openAs(page, admin, record);
    await site.button('Correct name').click();
    await site.fill({ 'Name on the certificate': 'Siân Wyn-Jones' });
    await confirm('Save');
    await site.expectText(/Issued to Siân Wyn-Jones/);
    await site.link('Manager').click();
    await site.expectText(/as an admin with manager capabilities/);
  });
});
