import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { COURSES } from '../apps/server/test/support/api';
import { brandAsFinch } from '../apps/server/test/support/brand';
import { makePackage, unpack } from '../apps/server/test/support/scorm';
import { audit } from './support/audit';
import { expectFinch } from './support/brand';
import { openAs } from './support/dashboard';
import { Driver } from './support/driver';
import { expect } from './support/fixtures';
import { test as hosted } from './support/hosted';
import { startScormLms, type LmsRecord } from './support/scorm-lms';

const test = hosted.extend<{ lms: Awaited<ReturnType<typeof startScormLms>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  lms: async ({}, use) => {
    const lms = await startScormLms();
    await use(lms);
    await lms.stop();
  },
});

const course = COURSES[0]!;
const [earlier, last] = [course.modules.slice(0, -1), course.modules.at(-1)!];
const recordIn = (page: Page) => page.evaluate((): LmsRecord => Reflect.get(window, 'record'));
const ADA = { 'cmi.core.student_id': 'areid', 'cmi.core.student_name': 'Reid, Ada' };

const VERSIONS = [
  {
    version: '1.2',
    learner: ADA,
    mode: 'cmi.core.lesson_mode',
    unbegun: {
      'cmi.core.lesson_status': 'incomplete',
      'cmi.core.lesson_location': '0 of 6 modules passed',
    },
    begun: {
      'cmi.core.lesson_status': 'incomplete',
      'cmi.core.lesson_location': '5 of 6 modules passed',
      'cmi.core.exit': 'suspend',
    },
    done: { 'cmi.core.lesson_status': 'passed', 'cmi.core.score.raw': '100' },
    time: { 'cmi.core.session_time': expect.stringMatching(/^00:\d\d:\d\d$/) },
  },
  {
    version: '2004',
    learner: { 'cmi.learner_id': 'areid', 'cmi.learner_name': '{lang=en}Reid, Ada' },
    mode: 'cmi.mode',
    unbegun: { 'cmi.completion_status': 'incomplete', 'cmi.progress_measure': '0' },
    begun: { 'cmi.completion_status': 'incomplete', 'cmi.progress_measure': '0.83' },
    done: {
      'cmi.completion_status': 'completed',
      'cmi.success_status': 'passed',
      'cmi.progress_measure': '1',
      'cmi.score.scaled': '1',
      'cmi.score.raw': '100',
    },
    time: { 'cmi.session_time': expect.stringMatching(/^PT0H\d+M\d+S$/), 'cmi.exit': 'suspend' },
  },
] as const;

for (const { version, learner, mode, unbegun, begun, done, time } of VERSIONS) {
  test(`a SCORM ${version} package previews, resumes and completes, and a new attempt is empty`, async ({
    page,
    server,
    org,
    lms,
  }) => {
    const admin = await org.leader();
    await brandAsFinch(admin);
    const made = await makePackage(server.url, admin, { version, origin: lms.url });

    async function launch(held: object) {
      lms.serve(made, { ...learner, ...held });
      await page.goto(lms.url);
      const opened = version === '1.2' ? page : page.waitForEvent('popup');
      if (version === '2004') await page.getByRole('button', { name: 'Launch' }).click();
      const driver = new Driver(await opened, server.wait);
      driver.player = driver.page.frameLocator('iframe').locator('cyber-course');
      await expect(driver.player.locator('[data-step]')).toBeVisible();
      return driver;
    }
    async function leave(driver: Driver) {
      await driver.page
        .locator('iframe')
        .evaluate((frame) => frame.setAttribute('src', 'about:blank'));
      await expect.poll(() => recordIn(page)).toMatchObject({ hasEnded: true, refused: [] });
    }
    const committed = async () => (await recordIn(page)).committed;

    const employees = async () => (await admin.get('/members?role=employee')).body.rows;

    const preview = await launch({ [mode]: 'browse' });
    await expect(preview.player).toContainText('Preview: nothing that you do here is saved.');
    await expectFinch(preview.page.frameLocator('iframe'));
    await leave(preview);
    expect(await employees()).toEqual([]);

    // The first launch starts the attempt, so that the name on the certificate is the launcher's.
    await leave(await launch({}));
    const suspended = { 'cmi.suspend_data': (await committed())['cmi.suspend_data']! };
    const resumed = made.learner('areid', '', suspended['cmi.suspend_data'].split('=')[1]);
    for (const { id } of earlier) await resumed.inModule(id).pass();

    const driver = await launch(suspended);
    await expect.poll(committed).toMatchObject(begun);
    await expectFinch(driver.page.frameLocator('iframe'));
    await driver.passModule(last);
    await expect(driver.player.locator('[part=finished]')).toContainText('Issued to Ada Reid');
    await expect(driver.player.locator('[part=finished]')).not.toContainText(/cybershield/i);
    await expect(driver.button(/Courses|Next Course/i)).toHaveCount(0);
    await expect.poll(committed).toMatchObject(done);
    await leave(driver);
    expect(await committed()).toMatchObject({ ...done, ...time });

    const fresh = await launch({});
    await expect.poll(committed).toMatchObject(unbegun);
    await leave(fresh);

    expect(await admin.act('reset-progress', [(await employees())[0].id])).toEqual(['ok']);
    const again = await launch({ ...done, ...suspended, [mode]: 'review' });
    await expect(again.player).not.toContainText('Preview');
    await expect.poll(committed).toMatchObject(time);
    await leave(again);
    expect(await committed()).toMatchObject(done);
  });
}

test('an admin makes a package and revokes it, and it says what is wrong wherever it cannot play', async ({
  page,
  context,
  server,
  org,
  lms,
  site,
}, { outputDir }) => {
  const url = `${server.url}/dashboard/admin?tab=integrations&section=scorm`;
  const dashboard = await openAs(page, await org.leader(), url);
  await site.expectText('LTI proves who a learner is. SCORM does not.');
  await site.expectText('No packages yet');
  await site.button('New package').click();
  await site.fill({ 'Your LMS’s address': `${lms.url}/course/view.php` });
  await site.button('Make and download').click();
  await expect(site.field('Your LMS’s address')).toHaveAccessibleDescription(/no path or wildcard/);
  await audit(page, 'new SCORM package');
  await site.fill({ 'Your LMS’s address': lms.url });
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    site.button('Make and download').click(),
  ]);
  expect(file.suggestedFilename()).toBe(`${course.title} - SCORM 1.2.zip`);
  await expect(dashboard.row(course.title)).toContainText('Active');
  await audit(page, 'SCORM packages');

  const unpacked = unpack(await readFile(await file.path()));
  const learner = await context.newPage();
  const frame = learner.frameLocator('iframe');
  const notice = frame.getByRole('alert');

  await mkdir(outputDir, { recursive: true });
  for (const [name, text] of Object.entries(unpacked.files))
    await writeFile(`${outputDir}/${name}`, text);
  await learner.goto(pathToFileURL(`${outputDir}/index.html`).href);
  await expect(learner.getByRole('alert')).toContainText(
    'Open this course from your learning platform',
  );

  lms.serve(unpacked, {});
  await learner.goto(lms.url);
  await expect(notice).toContainText('didn’t say who you are');

  lms.serve(unpacked, ADA);
  const elsewhere = lms.url.replace('localhost', '127.0.0.1');
  await learner.goto(elsewhere);
  await expect(notice).toContainText(`make a package for ${elsewhere}.`);
  await expect
    .poll(async () => (await recordIn(learner)).committed)
    .toMatchObject({ 'cmi.core.lesson_status': 'incomplete' });

  await server.goDown();
  await learner.goto(lms.url);
  await expect(notice).toContainText('We couldn’t reach the training server');
  await audit(learner, 'SCORM notice', learner.frames()[1]);
  await server.comeBack();
  await frame.getByRole('button', { name: 'Try again' }).click();
  await expect(frame.locator('[data-step]')).toBeVisible();

  await dashboard.choose(`Actions for ${course.title}, SCORM 1.2`, 'Revoke');
  await dashboard.confirm('Revoke package');
  await expect(dashboard.row(course.title)).toContainText('Revoked');
  await frame.getByRole('button', { name: last.title }).click();
  await expect(notice).toContainText('This copy of the course has been withdrawn');
});
