import { quizOf, type Refresher } from '@cybershield/core';
import { BASICS, findModule } from '../apps/server/test/support/api';
import { startProgramme } from '../apps/server/test/support/programme';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { expect, test } from './support/hosted';

const { module: FIRST } = findModule('introduction');

test('an admin assigns training, sets its reminders, finds who is behind and chases them @long', async ({
  page,
  server,
  site,
}) => {
  const { org, hire, at, assign } = await startProgramme(server);
  const manager = await org.leader('manager');
  const amy = await hire({ name: 'Amy Lowe', department: 'Finance' });
  const ben = await hire({ name: 'Ben Okoro', department: 'Finance' });
  const cai = await hire({ name: 'Cai Ŵyn', department: 'Finance' });
  await hire({ name: 'Dee Shah', department: 'Finance', email: null });
  const eve = await hire({ name: 'Eve Marsh', department: 'Sales' });
  await manager.act('assign', [cai.id], { managerId: manager.id });
  const open = async (tab: string) =>
    openAs(page, await org.leader(), `${server.url}/dashboard/admin?tab=${tab}`);
  const { dialog, openPage, row, confirm, choose } = await open('reports');
  const option = (name: string) => page.getByRole('radio', { name: new RegExp(`^${name}`) });

  await test.step('assigning', async () => {
    await site.link('Go to Assignments').click();
    await site.button('Assign training').click();
    await option('A department').check();
    await site.fill({ 'Due date': '2061-03-06' });
    await confirm('Assign');
    await expect(dialog.getByRole('alert')).toHaveText([
      'Choose at least one course',
      'Choose a department',
      'Choose today or a later date',
    ]);
    await dialog.getByRole('checkbox').first().check();
    await dialog.getByLabel('Only some modules').check();
    await dialog.getByLabel(FIRST.title, { exact: true }).check();
    await site.field('Department').selectOption('Finance');
    await site.fill({ 'Due date': '2061-03-18' });
    await audit(page, 'assign training');
    await confirm('Assign');
    await expect(row('Finance')).toContainText(/18 Mar 2061.*0 of 4 completed/);
    expect(await amy.due()).toMatchObject([{ moduleIds: [FIRST.id], dueOn: '2061-03-18' }]);
  });

  await test.step('reminder settings', async () => {
    await site.expectText('notices to 4 people would have no link');
    await site.link('Add the address').click();
    await option('In our intranet').check();
    await site.button('Save settings').click();
    await site.expectText('Enter a whole address');
    await site.fill({ 'Address of the training': 'https://intranet.example/training' });
    await site.field('Send reminders').uncheck();
    await site.button('Save settings').click();
    await site.expectText('Nothing, unless you or their manager choose Remind now');
    await expect(site.link('Add the address')).toBeHidden();
    await site.field('Email to preview').selectOption('Overdue');
    const mail = page.frameLocator('iframe').locator('body');
    await expect(mail).toContainText(/Your training is overdue.*intranet\.example\/training/s);
    await audit(page, 'reminders');
    await page.goto('about:blank');
  });

  const lesson = amy.inModule(FIRST.id);
  await lesson.send(await lesson.allButLast(1));
  for (const answer of await lesson.startQuiz()) await lesson.send(answer);
  await assign({
    training: [{ courseId: BASICS }],
    audience: 'people',
    memberIds: [eve.id],
    days: 60,
  });
  at('2061-03-28T10:00Z');
  await ben.inModule(FIRST.id).pass();
  const asAmy = server.visitor({ Authorization: `Bearer ${await amy.getToken()}` });
  const refresher: Refresher = (await asAmy.post('/me/refreshers')).body;
  for (const { question } of refresher.questions) {
    const { options } = quizOf(FIRST).questions.find(({ id }) => question.id.endsWith(`.${id}`))!;
    const answer = {
      questionId: question.id,
      optionId: options.find(({ correct }) => correct)!.id,
    };
    await asAmy.post(`/me/refreshers/${refresher.id}/answers`, answer);
  }
  // A Saturday.
  at('2061-04-02T10:00Z');

  await test.step('changing an assignment', async () => {
    await open('assignments');
    await expect(row('Finance')).toContainText('2 of 4 completed');
    await audit(page, 'assignments');
    await choose(
      `Actions for ${(await row('Eve Marsh').getByRole('rowheader').textContent())!}, Eve Marsh`,
      'Change date or people',
    );
    await site.fill({ People: 'Amy', 'Days to finish': '90' });
    await dialog.getByRole('checkbox', { name: 'Amy Lowe' }).check();
    await confirm('Save');
    await expect(row('Amy Lowe and Eve Marsh')).toContainText('90 days after joining');
  });

  const names = page
    .getByRole('table', { name: 'People' })
    .getByRole('rowheader')
    .getByRole('link');
  await test.step('from a bar to its people, and a reminder', async () => {
    await row('Finance').getByRole('link', { name: '1 completed late' }).click();
    await expect(names).toHaveText(['Ben Okoro']);
    await expect(names).toBeInViewport();
    await site.button('Clear filters').click();
    await site.expectText('2 of 6 completed, 2 overdue');
    await expect(names).toHaveCount(6);
    await audit(page, 'reports');
    await site.link('Finance: 2 overdue').click();
    await expect(page).toHaveURL(/department=Finance&status=overdue/);
    await expect(names).toHaveText(['Cai Ŵyn', 'Dee Shah']);
    const { text } = await site.download(site.button('Export CSV: people'));
    expect(
      text
        .trim()
        .split('\r\n')
        .slice(1)
        .map((line) => line.split(',')[0])
        .sort(),
    ).toEqual(['Cai Ŵyn', 'Dee Shah']);

    await site.button('Remind now').click();
    await confirm('Send reminder');
    await expect(dialog).toContainText(/1 person will go on Monday,? 4 April at 0?9:00 BST/);
    await expect(dialog).toContainText('With no email address, 1 person will be on a list');
    await confirm('OK');
  });

  await test.step('scores and evidence', async () => {
    await site.link('Scores').click();
    await expect(page.getByRole('table', { name: 'Topics' })).toContainText(FIRST.title);
    await expect(page.getByRole('table', { name: 'Most-missed' }).getByRole('row')).toHaveCount(2);
    await site.expectText('Month 1');
    await audit(page, 'scores');
    await site.link('Evidence').click();
    await site.fill({ From: '2061-04-03' });
    await site.expectText('Choose today or an earlier date');
    await expect(site.button('Download evidence pack')).toBeDisabled();
    await site.fill({ From: '2061-01-01' });
    await site.field('Include the certificates’ PDFs').uncheck();
    const asked = page.waitForRequest(
      '**/evidence?from=2061-01-01&to=2061-04-02&certificates=false',
    );
    const pack = await site.download(site.button('Download evidence pack'));
    await asked;
    expect(pack).toEqual({
      name: 'training-evidence-2061-01-01-to-2061-04-02.zip',
      text: expect.stringMatching(/^PK/),
    });
    await server.goDown();
    await site.button('Download evidence pack').click();
    await site.expectText('The pack could not be made');
    await server.comeBack();
    await audit(page, 'evidence');
  });

  await test.step('time away', async () => {
    await page.goto(`${server.url}/members/${cai.id}`);
    await site.button('Mark as away').click();
    await site.fill({ 'Last day away (optional)': '2061-04-01' });
    await confirm('Save');
    await expect(dialog.getByRole('alert')).toContainText('not before the first');
    await site.fill({ 'Last day away (optional)': '2061-05-31' });
    await audit(page, 'time away');
    await confirm('Save');
    await site.expectText('Away since 2 Apr 2061, until 31 May 2061');
    await site.button('Mark as back today').click();
    await site.expectText('Not away');
    await page.goto(`${server.url}/dashboard/admin`);
  });

  await test.step('withdrawing', async () => {
    await openPage('Assignments');
    await row('Eve Marsh').getByRole('button').click();
    await page.getByRole('menuitem', { name: 'Withdraw' }).click();
    await confirm('Withdraw');
    await site.expectToast('Assignment withdrawn');
    expect(await eve.due()).toEqual([]);
    await page.goto('about:blank');
  });

  at('2061-04-04T08:00Z');
  expect(await cai.newMail()).toMatchObject([{ link: 'https://intranet.example/training' }]);
  await openAs(
    page,
    await manager.person.signedIn(),
    `${server.url}/dashboard/manager?tab=reports`,
  );
  await expect(names).toHaveText(['Cai Ŵyn']);
  await site.button('Remind Cai Ŵyn').click();
  await confirm('Send reminder');
  await expect(dialog).toContainText('having had a message today already: Cai Ŵyn');
});
