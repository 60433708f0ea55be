import type { Page } from '@playwright/test';
import { PASSWORD } from '../apps/server/test/support/accounts';
import { findModule } from '../apps/server/test/support/api';
import { productionIn, runCli } from '../apps/server/test/support/process';
import type { TestServer } from '../apps/server/test/support/server';
import { totpCode } from '../apps/server/test/support/visitor';
import { dashboardOn } from './support/dashboard';
import { expect, siteOn, test } from './support/hosted';

const { courseId, module } = findModule('public-wifi');
const LESSON = `/courses/${courseId}/${module.id}`;

/** Someone at their own browser. */
function personAt(page: Page, server: TestServer, name: string) {
  const [firstName, lastName] = name.split(' ');
  const email = `${lastName.toLowerCase()}@example.com`;
  const site = siteOn(page);

  async function consent() {
    await page.getByLabel('I accept the Terms of Service').check();
    await page.getByLabel('I accept the Privacy Policy').check();
    await site.button('Continue').click();
  }
  async function acceptInvitation() {
    await page.goto((await server.mailTo(email))[0].link);
    await site.expectTitle('Join Quay & Co');
    await site.fill({ Password: PASSWORD, 'Confirm password': PASSWORD });
    await site.button('Accept invitation').click();
    await expect(site.field('Email')).toHaveValue(email);
    await site.fill({ Password: PASSWORD });
    await site.button('Log In').click();
    await consent();
  }
  async function enrol() {
    await site.button('Set up now').click();
    const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
    await site.fill({ '6-digit code': totpCode(secret, server.deps.clock()) });
    await page.keyboard.press('Enter');
    await site.button('I have saved them').click();
  }
  const fields = { 'First name': firstName, 'Last name': lastName, Email: email };
  const steps = { consent, acceptInvitation, enrol };
  return { page, name, email, fields, ...site, ...dashboardOn(page), ...steps };
}

test('from an empty database to a leaver, through every role', async ({
  browser,
  page,
  server,
  driver,
}) => {
  const faults: unknown[] = [];
  async function arrive(name: string) {
    const theirs = await browser.newPage();
    theirs.on('pageerror', (error) => faults.push(error));
    return personAt(theirs, server, name);
  }
  const quinl = await arrive('Robin Ellery');
  const admin = await arrive('Priya Raman');
  const manager = await arrive('Callum Fraser');
  const employee = personAt(page, server, 'Siân Morgan');
  const colleague = { 'First name': 'Tom', 'Last name': "O'Brien", Email: 'tom@example.com' };

  await test.step('a quinl made on the command line creates an admin', async () => {
    const names = ['--first-name=Robin', '--last-name=Ellery', `--email=${quinl.email}`];
    const { output } = await runCli(productionIn(server.dataDir), 'create-quinl', ...names);
    await quinl.page.goto('/login');
    await quinl.logIn({ ...quinl, password: /Temporary password: (\S+)/.exec(output)![1] });
    await quinl.consent();
    await quinl.fill({ 'New password': PASSWORD, 'Confirm new password': PASSWORD });
    await quinl.button('Reset Password').click();
    await quinl.logIn({ ...quinl, password: PASSWORD });
    await quinl.enrol();
    await expect(quinl.figure('Total Users')).toContainText('1 verified (100%)');

    await quinl.openPage('Create User');
    await quinl.field('Role').selectOption('admin');
    await quinl.fill({ ...admin.fields, 'Organisation name': 'Quay & Co', Seats: '3' });
    await quinl.button('Create User').click();
    await quinl.expectToast('User created');
  });

  await test.step('the admin enrols, creates three people and assigns two', async () => {
    await admin.acceptInvitation();
    await admin.enrol();
    await admin.expectTitle('Overview');
    const staff = [
      ['manager', manager.fields],
      ['employee', employee.fields],
      ['employee', colleague],
    ] as const;
    await admin.openPage('Create Users');
    for (const [index, [role, fields]] of staff.entries()) {
      await admin.field('Role').selectOption(role);
      await admin.fill(fields);
      await admin.button('Create User').click();
      await admin.expectText(`${index + 1} of 3 seats used`);
    }
    await admin.openPage('Assign Employees');
    await admin.field('Manager').selectOption({ label: manager.name });
    await admin.button('Select All').click();
    await admin.button('Assign Employees (2)').click();
    await admin.expectToast(`Successfully assigned 2 employee(s) to ${manager.name}`);
  });

  await test.step('an employee accepts, learns and passes', async () => {
    await employee.acceptInvitation();
    await employee.expectTitle('Your Profile');
    await page.goto(LESSON);
    await driver.passModule(module);
  });

  await test.step('the manager and the admin see it', async () => {
    await manager.acceptInvitation();
    await manager.openPage('Employee Progress');
    await admin.openPage('Manage Users');
    for (const leader of [manager, admin]) {
      await expect(leader.row(employee.email)).toContainText('1 of 22');
      await expect(leader.row(colleague.Email)).toContainText('0 of 22');
    }
  });

  await test.step('the manager resets it, and the history remains', async () => {
    await manager.choose(`Actions for ${employee.name}`, 'Reset progress');
    await expect(manager.dialog).toContainText(employee.name);
    await manager.confirm('Reset Progress');
    await expect(manager.row(employee.email)).toContainText('0 of 22');
    await manager.link(employee.name).click();
    await manager.page.getByText('Earlier cycle 1: 1 of 7 modules').click();
    await expect(manager.row(module.title)).toContainText('100%');
  });

  await test.step('deactivation stops the open lesson at its next request', async () => {
    await page.goto(LESSON);
    await driver.expectStep(module.steps[0].id);
    await admin.choose(`Actions for ${employee.name}`, 'Deactivate');
    await admin.confirm('Deactivate');
    await expect(admin.dialog).toBeHidden();
    await admin.openPage('Overview');
    await expect(admin.figure('Seats used')).toContainText('2 of 3');

    const sent = page.waitForResponse((reply) => reply.url().includes(`/modules/${module.id}`));
    await driver.forward().click();
    expect(await (await sent).json()).toMatchObject({ error: { code: 'MEMBER_DEACTIVATED' } });
    await employee.expectText('You have been logged out');
    await expect(driver.player).toBeHidden();
  });

  await test.step('the security dashboard shows these events', async () => {
    await quinl.link('Security').click();
    for (const [event, about, by] of [
      ['Quinl created', quinl.name, 'operator'],
      ['Organisation created', 'Quay & Co', quinl.name],
      ['Member added', admin.name, quinl.name],
      ['MFA set up', admin.email, admin.name],
      ['Member added', manager.name, admin.name],
      ['Assigned to a manager', colleague.Email, admin.name],
      ['Invitation accepted', employee.name, '127.0.0.1'],
      ['Module passed', employee.name, module.title],
      ['Course progress reset', employee.name, manager.name],
      ['Member deactivated', employee.name, admin.name],
    ]) {
      const found = quinl.row(event).filter({ hasText: about }).filter({ hasText: by });
      await expect(found.first()).toBeVisible();
    }
    await expect(quinl.figure('Total Logins').getByText('5', { exact: true })).toBeVisible();
    await expect(quinl.figure('Total Logins')).toContainText('3 active sessions');
    await expect(quinl.figure('MFA Adoption')).toContainText('50%');
    await expect(quinl.figure('Risk Score')).toContainText('0 Low');
  });

  expect(faults).toEqual([]);
  for (const { page } of [quinl, admin, manager]) await page.close();
});
