import type { Page, Route } from '@playwright/test';
import { revokeApiKey } from '../apps/server/src/people/api-keys/operations';
import { OPERATOR } from '../apps/server/src/platform/audit/record';
import { resetCourses } from '../apps/server/src/learning/progress/reset';
import { deactivateMember } from '../apps/server/src/people/members/status';
import { removeOrigin } from '../apps/server/src/people/organisations/operations';
import { BASICS } from '../apps/server/test/support/api';
import { expect, heard, test } from './support/fixtures';

async function expectProblem(page: Page, code: string, kindWords: string) {
  await expect(page.getByText(kindWords)).toBeVisible();
  const sentence = expect.stringMatching(/\w+ \w+/);
  await expect
    .poll(() => heard(page, 'cyber-error'))
    .toMatchObject([{ code, message: sentence, fix: sentence }]);
}

test('a revoked key', async ({ page, server, org, openModule }) => {
  await revokeApiKey(server.deps, OPERATOR, org.id, org.key.id);
  await openModule('introduction');
  await expectProblem(page, 'KEY_REVOKED', "It's nothing you did");
});

test('no seat left', async ({ page, org, openModule }) => {
  await Promise.all([org.learner().getToken(), org.learner().getToken()]);
  await openModule('introduction');
  await expectProblem(page, 'NO_SEATS', 'training places are taken');
});

test('an origin that is not allowed', async ({ page, server, org, host, openModule }) => {
  await removeOrigin(server.deps, OPERATOR, org.id, host.url);
  await openModule('introduction');
  await expectProblem(page, 'ORIGIN_NOT_ALLOWED', "This page isn't set up correctly.");
});

test('an unknown course', async ({ page, open }) => {
  await open('course="basics" token-url="/token"');
  await expectProblem(page, 'COURSE_NOT_FOUND', "We couldn't find this course.");
});

test('a token route that does not exist', async ({ page, open }) => {
  await open(`course="${BASICS}" token-url="/misspelt"`);
  await expectProblem(page, 'TOKEN_UNAVAILABLE', "We couldn't confirm who you are.");
});

test('a server that is down, and then comes back', async ({
  page,
  server,
  open,
  script,
  driver,
}) => {
  await open({ body: script });
  await server.goDown();
  await page.locator('main').evaluate((main, course) => {
    main.innerHTML = `<cyber-course course="${course}" token-url="/token"></cyber-course>`;
  }, BASICS);
  await expectProblem(page, 'SERVER_UNREACHABLE', "We couldn't reach the training server.");
  await driver.button('Try again').focus();
  await server.comeBack();
  await driver.expectStep('video');
  await expect(driver.player).toBeFocused();
});

test.describe('in mid-quiz', () => {
  test.beforeEach(async ({ learner, openModule, driver }) => {
    const lesson = learner.inModule('strong-passwords');
    await lesson.finishLesson();
    await openModule('strong-passwords');
    await driver.takeQuiz(lesson.module, { to: 3 });
  });

  test('an expired token is renewed unnoticed', async ({ page, server, learner, driver, host }) => {
    server.wait(3_600_000);
    await driver.takeQuiz(learner.inModule('strong-passwords').module, { from: 3 });
    await driver.expectPass();
    expect(host.tokenRequests()).toBe(2);
    expect(await heard(page, 'cyber-error')).toEqual([]);
  });

  test('a lost connection loses no answer, and claims no pass meanwhile', async ({
    page,
    server,
    learner,
    driver,
  }) => {
    const lesson = learner.inModule('strong-passwords');
    const question = await driver.questionAt(lesson.module, 3);
    await page.waitForLoadState('networkidle');
    await server.goDown();
    await driver.choose(question);
    await expect(page.getByText("we'll keep trying")).toBeVisible();
    expect(await heard(page, 'cyber-module-complete')).toEqual([]);

    await server.comeBack();
    await driver.button('See Results').click();
    await driver.expectPass();
    await expect(page.getByText("we'll keep trying")).toBeHidden();
    expect((await lesson.state()).attempt?.result).toMatchObject({ correct: 4 });
  });

  test("a hang and a lost connection are announced clear of the host's header", async ({
    page,
    learner,
    driver,
  }) => {
    await page.addStyleTag({
      content: 'h1 { position: fixed; inset: 0 0 auto; z-index: 9; height: 90px; margin: 0; }',
    });
    await page.setViewportSize({ width: 390, height: 400 });
    const question = await driver.questionAt(learner.inModule('strong-passwords').module, 3);
    const held: Route[] = [];
    await page.route('**/actions', (route) => void held.push(route));
    await page.clock.install();
    await driver.choose(question);
    await expect.poll(() => held.length).toBe(1);
    await page.clock.pauseAt(Date.now() + 6000);
    await expect(page.getByText('This is taking longer than usual')).toBeVisible();

    await held[0]!.abort();
    const tryAgain = driver.button('Try again');
    const isUncovered = (button: HTMLElement) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.localName;
    };
    expect(await tryAgain.evaluate(isUncovered)).toBe('cyber-course');
    await page.unroute('**/actions');
    await tryAgain.press('Enter');
    await expect(driver.button('See Results')).toBeFocused();
  });

  test('an answer whose reply is lost counts once', async ({ page, learner, driver }) => {
    await page.route('**/actions', async (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await driver.takeQuiz(learner.inModule('strong-passwords').module, { from: 3 });
    await driver.expectPass();
    expect(await heard(page, 'cyber-module-complete')).toHaveLength(1);
  });

  test('a deactivated member is stopped at the next answer', async ({
    page,
    server,
    org,
    learner,
    driver,
  }) => {
    await deactivateMember(server.deps, OPERATOR, await org.memberOf(learner));
    await driver.choose(await driver.questionAt(learner.inModule('strong-passwords').module, 3));
    await expectProblem(page, 'MEMBER_DEACTIVATED', 'Your training account is no longer active.');
  });

  test('a reset takes the learner back to the start, and says so', async ({
    page,
    server,
    org,
    learner,
    driver,
  }) => {
    await resetCourses(server.deps, OPERATOR, await org.memberOf(learner), BASICS);
    await driver.choose(await driver.questionAt(learner.inModule('strong-passwords').module, 3));
    await expect(page.getByText('Course progress has been reset.')).toBeVisible();
    await driver.expectStep('video');
  });
});
