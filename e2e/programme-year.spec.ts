import { readFileSync } from 'node:fs';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { runAutoResets } from '../apps/server/src/programme/resets/auto-reset';
import { BASICS } from '../apps/server/test/support/api';
import { openPack } from '../apps/server/test/support/evidence';
import { startProgramme } from '../apps/server/test/support/programme';
import { changeSubscription } from '../apps/server/src/billing/subscriptions/manual';
import { openAs } from './support/dashboard';
import { expect, test } from './support/hosted';
import { untidyList } from './support/staff-list';

test('a year of training for 800 people ends in evidence that matches', async ({
  page,
  server,
  site,
}) => {
  const { org, at, runJobs, signIn } = await startProgramme(server);
  await changeSubscription(server.deps, OPERATOR, org.id, { seats: 800 });
  const open = async (tab: string) =>
    openAs(page, await signIn(), `${server.url}/dashboard/admin?tab=${tab}`);
  const staff = (n: number) =>
    org.learner({ name: `Zoë Worker${n}`, email: `person${n}@staff.example` });
  const [prompt, late] = [staff(1), staff(2)];
  const subjectsTo = async (n: number) =>
    (await server.mailTo(`person${n}@staff.example`)).map(({ subject }) => subject).reverse();

  await test.step('the list is imported, and a course assigned', async () => {
    const { dialog, confirm, openPage, row } = await open('import');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'staff.csv', mimeType: 'text/csv', buffer: untidyList() });
    await site.field('Contact').selectOption('Email address');
    await site.field('Band Z').selectOption('At work');
    await page.getByLabel('Leave out 2 faulty rows').check();
    await site.button('Import now').click();
    await site.expectText('800 people added');
    await openPage('Assignments');
    await site.button('Assign training').click();
    await dialog.getByRole('checkbox').first().check();
    await site.fill({ 'Due date': '2061-03-18' });
    await confirm('Assign');
    await expect(row('Everyone')).toContainText('0 of 801 completed');
    await page.goto('about:blank');
  });

  await test.step('people are reminded, some finish, and the manager hears of the rest', async () => {
    await runJobs();
    await prompt.passCourse(BASICS);
    at('2061-03-21T12:00Z');
    await late.passCourse(BASICS);
    await runJobs();
    at('2061-03-22T12:00Z');
    await runJobs();
    const assigned = 'You have security training to do by 18 March 2061';
    expect(await subjectsTo(0)).toEqual([
      assigned,
      'Your security training is overdue',
      "Your team's security training: 797 overdue",
    ]);
    expect(await subjectsTo(1)).toEqual([
      assigned,
      'Two minutes to keep your security training fresh',
    ]);
    expect((await prompt.client.getProgress()).hasRefresher).toBe(true);
    await open('reports');
    await site.expectText('2 of 801 completed, 799 overdue');
    await page.goto('about:blank');
  });

  await test.step("next year's cycle begins, and the pack holds both", async () => {
    at('2062-03-10T12:00Z');
    await runAutoResets(server.deps);
    expect((await prompt.client.getProgress()).due).toMatchObject([{ dueOn: '2062-04-09' }]);
    await open('reports');
    await site.expectText('1 of 801 completed, 799 overdue');
    await site.link('Evidence').click();
    await site.fill({ From: '2061-01-01' });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      site.button('Download evidence pack').click(),
    ]);
    const pack = await openPack(new Uint8Array(readFileSync(await download.path())));
    const counts = ['Completed on time', 'Completed late', 'Overdue', 'Not yet due'].map(
      (outcome) => pack.assignments.filter(({ Outcome }) => Outcome === outcome).length,
    );
    expect([counts, pack.modules.length, pack.certificates.length]).toEqual([
      [1, 1, 799, 1],
      12,
      2,
    ]);
    expect(pack.summary).toContain(`Basics 802 ${counts.join(' ')} 0`);
    expect(Object.keys(pack.files).filter((name) => name.startsWith('certificates/'))).toHaveLength(
      2,
    );
  });
});
