import type { Page } from '@playwright/test';
import { sql } from 'drizzle-orm';
import { newMembership } from '../apps/server/src/people/accounts/create';
import { seedAccount } from '../apps/server/test/support/accounts';
import { BASICS, COURSES, findModule } from '../apps/server/test/support/api';
import type { TestServer } from '../apps/server/test/support/server';
import { audit } from './support/audit';
import { dashboardOn } from './support/dashboard';
import { expect, test } from './support/hosted';

const PREMIUM = COURSES[1]!;
const RECORDS =
  'organisations members course_summaries module_records attempts certificates outbox';

const countRecords = ({ deps }: TestServer) =>
  Promise.all(
    RECORDS.split(' ').map((table) =>
      deps.database.orm.get(sql`select ${table}, count(*) from ${sql.identifier(table)}`),
    ),
  );

const demoStorage = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('demo')));
const store = (page: Page, key: string, value: string) =>
  page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, value] as const);

/** Stops the intro at its first message, so that only skipping it leads on. */
const holdIntro = (page: Page) =>
  page.evaluate(() => {
    const real = setTimeout;
    const held = (work: () => void, ms?: number) => (ms === 800 ? 0 : real(work, ms));
    Object.assign(window, { setTimeout: held });
  });

test('a free account tries each role, and the server records none of it @long', async ({
  page,
  server,
  site,
  driver,
}) => {
  const user = await seedAccount(server);
  const before = await countRecords(server);
  const rows = page.locator('tbody tr');
  const { figure, openPage, pageLink } = dashboardOn(page);
  async function switchTo(role: string) {
    await site.link('Switch role').click();
    await site.button(`Try as ${role}`).click();
    await expect(site.button('Skip intro')).toBeFocused();
    if (role === 'Manager') await audit(page, 'demo intro');
    await page.keyboard.press('Enter');
  }

  await page.goto('/demo');
  await expect(site.button('Sign Up Required').and(page.locator(':disabled'))).toHaveCount(3);
  await audit(page, 'demo, signed out');
  await page.getByRole('main').getByRole('link', { name: 'Log In' }).click();
  await site.logIn(user);

  await test.step('an employee passes a module that free access does not open', async () => {
    await site.button('Try as Employee').click();
    await site.expectTitle('Your Profile');
    await site.expectText('Demo Employee');
    await expect(page.getByRole('button', { name: /^Upgrade to Access/ })).toHaveCount(2);
    await audit(page, 'demo profile');

    const { module } = findModule('strong-passwords');
    await site.link('Courses').click();
    await site.link(module.title).click();
    await expect(driver.player.getByText('Demo Mode')).toBeVisible();
    await driver.forward().click();
    await driver.passModule({ ...module, steps: module.steps.slice(1) });
    await page.goto('/profile');
    await site.expectText('1 of 6 completed');

    await page.getByRole('tab', { name: 'Archived Certificates' }).click();
    await site.button('Download PDF').first().click();
    await site.expectToast('Downloading a certificate is disabled in demo mode');
    const verify = page.getByRole('link', { name: /^Verify/ }).first();
    await page.goto((await verify.getAttribute('href'))!);
    await site.expectTitle('This certificate is only a sample');
  });

  await holdIntro(page);
  await test.step('a manager resets someone, which changes nothing', async () => {
    await switchTo('Manager');
    await expect(figure('Not started')).toContainText('2of 8 people');
    await site.link('Not started').click();
    await expect(rows).toHaveText([/Callum Birtles/, /Tomasz Wróbel/]);
    await openPage('My Employees');
    await site.link('Amara Okonjo').click();
    await site.expectText('Sample: All Courses');
    await site.button('Actions').click();
    await page.getByRole('menuitem', { name: 'Reset progress' }).click();
    await site.button('Reset Progress').click();
    await site.expectToast('Course progress has been reset. (Demo)');
    await site.link('Back to the dashboard').click();
    await expect(rows.filter({ hasText: 'Amara Okonjo' })).toContainText('Complete');
  });

  await test.step('an admin creates someone, and pages, sorts and searches', async () => {
    await switchTo('Admin');
    await openPage('Create Users');
    await site.fill({ 'First name': 'Ada', 'Last name': 'Reid', Email: 'ada@staff.example' });
    await site.button('Create User').click();
    await site.expectToast('verification email. (Demo)');
    await site.expectText('Ada Reid has been added');
    await expect(site.link('Ada Reid')).toHaveCount(0);
    await openPage('Overview');
    await site.expectText('Needs attention');
    await expect(figure('Seats used')).toContainText('26 of 30');
    await site.link('Completion').click();
    await expect(rows).toHaveCount(20);
    await expect(rows.first()).toContainText('22 of 22');
    await page.getByRole('button', { name: /^Next/ }).click();
    await expect(rows).toHaveCount(7);
    await page.getByLabel('Search users').fill('WROBEL');
    await expect(rows).toHaveText([/Tomasz Wróbel/]);
    await site.button('Actions for Tomasz Wróbel').click();
    await page.getByRole('menuitem', { name: 'Merge with a duplicate' }).click();
    await page.getByRole('radio', { name: 'Amara Okonjo' }).check();
    await site.button('Merge records').click();
    await expect(page.getByText('Merging people is disabled in demo mode')).toBeVisible();
    await site.button('Cancel').click();
    await expect(pageLink('Manage Account').getByText('Account', { exact: true })).toBeHidden();
    await openPage('Manage Account');
    await site.button('Cancel Subscription').click();
    await site.expectText('Scheduled to Cancel');
    await site.button('Reactivate Subscription').click();
    await site.expectToast('Subscription reactivated (Demo)');
    await expect(page.getByText('Scheduled to Cancel')).toBeHidden();
    await site.button('Delete Account').click();
    const typed = page.getByRole('alertdialog').getByLabel('Email');
    await typed.fill(user.email);
    await typed.press('Enter');
    await expect(typed).toHaveAccessibleDescription(/Type demo.admin@example.com to confirm/);
    await typed.fill('demo.admin@example.com');
    await typed.press('Enter');
    await site.expectToast('Account deleted (Demo)');
    for (const name of [
      'Assignments',
      'Reminders',
      'Reports',
      'Evidence',
      'Audit Trail',
      'Branding',
      'Import',
      'Groups',
      'Integrations',
    ]) {
      await openPage(`${name} (locked)`);
      await site.expectText(`${name} is disabled in demo mode`);
    }
    await audit(page, 'demo locked tab');
  });

  await test.step('the account’s own settings are real', async () => {
    await site.link('Profile').click();
    await site.link('Account Settings').click();
    await expect(site.field('First name')).toHaveValue(user.firstName);
  });

  await site.link('Admin').click();
  await site.button('Demo Mode: admin').click();
  await site.button('Exit Demo').click();
  await site.expectPath('/demo');
  await expect(page.getByText('You’re in Demo Mode')).toBeHidden();
  expect(await demoStorage(page)).toEqual([]);
  await site.link('Profile').click();
  await site.expectText('Course Access Restricted');
  expect(await countRecords(server)).toEqual(before);
});

test('edited storage opens nothing, and the demo ends with its account @long', async ({
  page,
  server,
  org,
  site,
  driver,
}) => {
  const user = await seedAccount(server);
  const banner = page.getByText('You’re in Demo Mode');
  const work = { saved: 'rubbish', percent: 50, bestScore: null, completedAt: null };
  async function claim(role: string, path: string) {
    await store(page, 'demo_mode_role', role);
    await page.goto(path);
  }

  await page.goto('/login');
  await claim('admin', '/dashboard/admin');
  await site.expectPath('/login');
  expect(await demoStorage(page)).toEqual([]);
  await site.logIn(user);
  await site.expectToast('Access denied');

  await claim('quinl', '/dashboard/quinl');
  await site.expectToast('Access denied');

  await claim('admin', `/courses/${PREMIUM.id}`);
  await site.expectText(`${PREMIUM.title} is not available in demo mode.`);
  await audit(page, 'demo locked course');
  const premium = `courses/${PREMIUM.id}/modules/${PREMIUM.modules[0].id}`;
  for (const path of ['members', 'organisation', 'team', `demo/${premium}`]) {
    expect((await page.request.get(`/api/v1/${path}`)).status(), path).toBe(403);
  }

  await store(page, 'demo_course_progress', '{"broken');
  await page.goto('/profile');
  await site.expectText('0 of 22 modules completed');
  const passed = { ...work, moduleId: PREMIUM.modules[0].id, completedAt: new Date() };
  const entries = [
    null,
    7,
    { moduleId: 'phishing' },
    passed,
    { ...work, moduleId: 'introduction' },
  ];
  await store(page, 'demo_course_progress', JSON.stringify(entries));
  await page.reload();
  await site.expectText('0 of 22 modules completed');
  await site.link(`Continue course: ${COURSES[0].title}`).click();
  await site.expectPath(`/courses/${BASICS}/introduction`);
  await driver.expectStep(COURSES[0].modules[0].steps[0]!.id);

  await site.link('Courses').click();
  await site.button(`Upgrade to Access: ${PREMIUM.title}`).click();
  await site.expectPath('/pricing');
  await expect(banner).toBeHidden();

  await claim('manager', '/dashboard/manager');
  await site.expectTitle('My Employees');
  await site.button('Logout').click();
  await site.expectPath('/login');
  expect(await demoStorage(page)).toEqual([]);

  await site.logIn(user);
  await site.expectTitle('Your Profile');
  await claim('admin', '/demo');
  await expect(banner).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Demo notice' })).toContainText(
    'Choose a plan to save your progress View Pricing',
  );
  const place = { organisationId: org.id, role: 'employee' } as const;
  await server.deps.database.write([newMembership(server.deps, user, place)]);
  await page.reload();
  await site.expectText('Only user accounts can access the demo');
  expect(await demoStorage(page)).toEqual([]);
});
