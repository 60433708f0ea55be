import { quizOf } from '@cybershield/core';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { allowOrigin } from '../apps/server/src/people/organisations/operations';
import { BASICS, findModule } from '../apps/server/test/support/api';
import { startProgramme } from '../apps/server/test/support/programme';
import { audit } from './support/audit';
import { openAs } from './support/dashboard';
import { startHost } from './support/host';
import { expect, test } from './support/hosted';

const { module } = findModule('strong-passwords');

test('a learner sees what is due and overdue, finishes it, and later takes a refresher', async ({
  page,
  server,
  script,
  driver,
  site,
}) => {
  const { org, assign, at } = await startProgramme(server);
  const person = await org.account();
  const ada = org.learner({ name: person.member.name, email: person.email });
  const host = await startHost(ada.getToken);
  await allowOrigin(server.deps, OPERATOR, org.id, host.url);
  host.serve({
    body: `${script}<cyber-course token-url="/token"></cyber-course>
      <cyber-progress token-url="/token"></cyber-progress>
      <cyber-progress token-url="/token" course="${BASICS}"></cyber-progress>`,
  });
  const player = (driver.player = page.locator('cyber-course'));
  const due = page.locator('[part=due]');
  const openProfile = async () => openAs(page, await person.signedIn(), `${server.url}/profile`);
  await assign({ training: [{ courseId: BASICS, moduleIds: [module.id] }], dueOn: '2061-03-31' });

  await test.step('the catalogue and the progress elements give the date', async () => {
    await page.goto(host.url);
    await expect(due).toHaveText(Array(3).fill(`Due by 31 March 2061 Assigned: ${module.title}`));
    await audit(page, 'due catalogue');
  });

  await test.step('once it has passed, the course opens at the overdue module', async () => {
    at('2061-04-01T09:00Z');
    await openProfile();
    await site.expectText('Overdue: was due by 31 March 2061');
    await ada.inModule(module.id).finishLesson();
    await ada.inModule('introduction').send({ type: 'open' });
    await page.goto(host.url);
    await player.locator('[part=course-card] button').first().click();
    await expect(player.locator('[part=module][aria-current=true]')).toContainText(
      new RegExp(`${module.title}.*Overdue`),
    );
    await expect(due).toHaveText(Array(3).fill(/^Overdue: was due by 31 March 2061/));
    await audit(page, 'due course');
  });

  await test.step('passing it clears every element', async () => {
    await driver.takeQuiz(module);
    await driver.expectPass();
    await expect(due).toHaveCount(0);
    await expect(driver.button('Take the refresher')).toBeHidden();
  });

  const { questions } = quizOf(module);
  async function questionAt(number: number) {
    await expect(player.getByRole('heading', { name: `Question ${number} of 5` })).toBeVisible();
    const id = (await player.locator('[data-question]').getAttribute('data-question'))!;
    return { ...questions.find((each) => id === `${module.id}.${each.id}`)!, id };
  }
  async function answer(number: number, right = true) {
    await driver.answer(await questionAt(number), right);
    await expect(driver.forward()).toBeFocused();
  }

  await test.step('a fortnight on, a refresher is offered, and can be left part-way', async () => {
    at('2061-04-16T09:00Z');
    await openProfile();
    await site.link('Go to my training').click();
    await expect(site.button('Take the refresher')).toBeVisible();
    await page.goto(host.url);
    await driver.button('Take the refresher').click();
    await expect(player.getByRole('heading', { name: 'Refresher', exact: true })).toBeFocused();
    await answer(1, false);
    await audit(page, 'refresher question');
    await driver.forward().click();
    await page.route('**/answers', (route) => route.abort());
    await driver.choose(await questionAt(2));
    await expect(player.getByText("we'll keep trying")).toBeVisible();
    await driver.button('Finish later').click();
    await expect(player.locator('[part=catalogue]')).toBeVisible();
  });

  await test.step('a later visit sends the unsent answer, resumes, and ends in a summary', async () => {
    await page.goto('about:blank');
    await page.unroute('**/answers');
    await page.goto(host.url);
    await driver.button('Take the refresher').click();
    for (const number of [3, 4, 5]) {
      await answer(number);
      await driver.forward().click();
    }
    await expect(player.locator('[part=results]')).toContainText('You remembered 4 of 5');
    await audit(page, 'refresher summary');
    await driver.button('Back to training').click();
    await expect(player.locator('[part=catalogue]')).toBeVisible();
    await expect(driver.button('Take the refresher')).toBeHidden();
  });
  await host.stop();
});
