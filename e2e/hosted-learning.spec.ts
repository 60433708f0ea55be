import { MINUTE_MS } from '@cybershield/core';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { resetCourses } from '../apps/server/src/learning/progress/reset';
import { sessions } from '../apps/server/src/people/sessions/tables';
import { BASICS, COURSES, findModule } from '../apps/server/test/support/api';
import { changeSubscription } from '../apps/server/src/billing/subscriptions/manual';
import { audit } from './support/audit';
import { expect, test } from './support/hosted';

const inBasics = (moduleId: string) => `/courses/${BASICS}/${moduleId}`;

test('an employee finishes a course and downloads its certificate', async ({
  page,
  server,
  org,
  site,
  driver,
}) => {
  const employee = await org.account({ firstName: 'Siân', lastName: 'Ŵyn' });
  await org.learner(employee).passCourse(BASICS, 1, 1);
  const [first, last] = [COURSES[0].modules[0], COURSES[0].modules.at(-1)!];

  await page.goto(inBasics(first.id));
  await site.expectText('Please log in to access course content.');
  await site.logIn(employee);
  await site.expectText('Module 1 of 6');
  await site.link('Profile').click();
  await site.expectText('27%');
  await audit(page, 'profile');

  await test.step('the address and the player follow each other', async () => {
    await site.link(`Continue course: ${COURSES[0].title}`).click();
    await site.expectPath(inBasics(last.id));
    await driver.button(new RegExp(first.title)).click();
    await site.expectPath(inBasics(first.id));
    await expect(page.locator('[part=step-title]')).toBeFocused();
    await page.goBack();
    await site.expectText('Module 6 of 6');
    await page.goBack();
    await site.expectTitle('Your Profile');
    await page.goForward();
    await site.expectText('Module 6 of 6');
    await audit(page, 'lesson');
    await site.button('Dark theme').click();
    await expect(driver.player).toHaveAttribute('data-theme', 'dark');
  });

  await driver.passModule(last);
  await site.expectPath(inBasics('course-finished'));
  await expect(page.getByRole('heading', { name: 'Course Completed!' })).toBeFocused();
  expect((await site.download(driver.button('Download PDF'))).text).toMatch(/^%PDF-/);
  await audit(page, 'course finished');
  await driver.button('Start next course').click();
  await site.expectPath('/courses/cybershield-intermediate/safe-browsing');
  await driver.button('Back to Courses').click();
  await site.expectTitle('Our Courses');
  await page.goto(inBasics('course-finished'));
  await driver.button('Profile Page').click();
  await site.expectText('33%');
  await expect(site.button('Reset My Course Progress')).toBeHidden();
  await site.link(`Review course: ${COURSES[0].title}`).click();
  await site.expectText('Module 1 of 6');
  await driver.button('Continue').click();
  await site.expectText('Module 2 of 6');

  await page.goto(inBasics('nothing'));
  await site.expectText('Module content not available yet');
  await page.goto('/courses/nothing');
  await site.expectTitle('Page Not Found');

  await test.step('a lapse stops the courses and keeps the certificate', async () => {
    await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: 1 });
    await page.goto(inBasics(first.id));
    await site.expectText('Access changed');
    await site.link('Profile').click();
    await site.expectTitle('Your Profile');
    const certificate = await site.download(site.button('Download PDF'));
    expect(certificate.name).toContain('Siân');
    await audit(page, 'profile, lapsed');
  });
});

test('a manager resets their own progress, and keeps every certificate @long', async ({
  page,
  server,
  org,
  site,
}) => {
  const manager = await org.account({ role: 'manager' });
  const learner = org.learner(manager);
  for (let cycle = 1; cycle <= 11; cycle += 1) {
    if (cycle > 1) await resetCourses(server.deps, OPERATOR, manager.member, BASICS);
    await learner.passCourse(BASICS, cycle);
  }
  await page.goto('/login');
  await site.logIn(manager);
  await site.expectTitle('My Employees');
  await site.link('Profile').click();
  await site.expectText('6 of 22 modules completed');
  await expect(site.navigation).toHaveText(['Manager', 'Courses', 'Profile']);
  await site.button('Reset My Course Progress').click();
  await audit(page, 'reset progress');
  await site.button('Reset Progress').click();
  await site.expectText('0 of 22 modules completed');

  await page.route('**/me/certificates?*', (route) => route.abort(), { times: 2 });
  await page.getByRole('tab', { name: 'Archived Certificates' }).click();
  await site.expectText('Error loading certificates');
  await site.button('Retry').click();
  await expect(site.button('Download PDF')).toHaveCount(10);
  await site.button('Show more').click();
  await expect(site.button('Download PDF')).toHaveCount(11);
  await expect(site.button('Show more')).toBeHidden();
});

test('an idle session warns, ends, and comes back to the same step', async ({
  page,
  server,
  org,
  site,
  driver,
}) => {
  const employee = await org.account();
  const { module } = findModule('strong-passwords');
  await org.learner(employee).inModule(module.id).finishLesson();
  const step = module.steps.at(-2)!;
  const warning = page.getByRole('alertdialog', { name: 'Are you still there?' });
  async function idle(minutes: number) {
    server.wait(minutes * MINUTE_MS);
    await page.clock.fastForward(minutes * MINUTE_MS);
  }

  await page.clock.install();
  await page.goto(inBasics(module.id));
  await site.logIn(employee);
  await driver.button('Back').click();
  await driver.expectStep(step.id);
  await idle(28.5);
  await expect(warning).toBeVisible();
  await audit(page, 'idle warning');
  await page.keyboard.press('Enter');
  await expect(warning).toBeHidden();

  await idle(28.5);
  await expect(warning).toBeVisible();
  await idle(2);
  await site.expectToast('Session expired');
  await site.logIn(employee);
  await driver.expectStep(step.id);

  await test.step('as does one that the next request finds has gone', async () => {
    server.wait(31 * MINUTE_MS);
    await driver.button(/Two-Factor/i).click();
    await site.expectText('You have been logged out');
    await site.logIn(employee);
    await site.expectText('Module 4 of 6');
  });

  await test.step('and one that reaches its 12 hours', async () => {
    const { orm, write } = server.deps.database;
    await write([orm.update(sessions).set({ expiresAt: new Date(Date.now() + 2 * MINUTE_MS) })]);
    await page.reload();
    await expect(page.getByRole('alertdialog')).toContainText('A login lasts 12 hours at most');
    await site.button('Log in again now').click();
    await site.logIn(employee);
    await site.expectText('Module 4 of 6');
  });
});

test('logging out drops an unsent answer, and the next person sees their own profile', async ({
  page,
  org,
  site,
  driver,
}) => {
  const [first, next] = [await org.account(), await org.account()];
  const learner = org.learner(first);
  await learner.inModule('introduction').pass();
  const lesson = learner.inModule('phishing');
  await lesson.finishLesson();
  const unsent = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('unsent')));
  await page.goto(inBasics('phishing'));
  await site.logIn(first);
  const question = await driver.questionAt(lesson.module, 0);
  await page.route('**/actions', (route) => route.abort());
  await driver.choose(question);
  await site.link('Profile').click();
  await site.expectText('1 of 6 completed');
  expect(await unsent()).toHaveLength(1);

  await site.button('Logout').click();
  await site.expectPath('/login');
  expect(await unsent()).toEqual([]);
  await site.logIn(next);
  await site.link('Profile').click();
  await site.expectText('0 of 6 completed');
});
