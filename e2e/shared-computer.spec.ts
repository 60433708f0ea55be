import type { Page } from '@playwright/test';
import { BASICS, findModule } from '../apps/server/test/support/api';
import { audit } from './support/audit';
import { callMethod, expect, heard, test as base } from './support/fixtures';

const { module } = findModule('strong-passwords');
const ATTRIBUTES = `course="${BASICS}" module="${module.id}" token-url="/token"`;

/** Siân is at her first question. Tom has done nothing, and `signIn` makes him the host's user. */
const test = base.extend<{ signIn: (who: 'Siân' | 'Tom') => void }>({
  async signIn({ page, org, learner }, use) {
    const people = { Siân: learner, Tom: org.learner({ name: 'Tom Hale' }) };
    let user: keyof typeof people = 'Siân';
    await page.route('**/token*', async (route) => {
      const named = new URL(route.request().url()).searchParams.get('for') as typeof user | null;
      await route.fulfill({ json: { token: await people[named ?? user].getToken() } });
    });
    await learner.inModule(module.id).finishLesson();
    await use((who) => (user = who));
  },
});

const names = async (page: Page) => (await heard(page, 'cyber-ready')).map(({ name }) => name);
const stored = (page: Page) => page.evaluate(() => localStorage.length + sessionStorage.length);

test('the player starts afresh when a new getToken or a renewed token names someone else', async ({
  page,
  open,
  server,
  learner,
  driver,
  signIn,
}) => {
  const giveGetToken = (path: string) =>
    driver.player.evaluate((element, path) => {
      const getToken = async () => (await (await fetch(path, { method: 'POST' })).json()).token;
      Object.assign(element, { getToken });
    }, path);
  await open(`course="${BASICS}" module="${module.id}"`);
  // Free access must have loaded, or the first token would overtake it.
  await expect(page.getByText('Please log in to access course content.')).toBeVisible();
  await expect.poll(() => names(page)).toEqual([null]);
  await giveGetToken('/token');
  await driver.answer(await driver.questionAt(module, 0));

  await test.step('a new function for the same person leaves the screen alone', async () => {
    await Promise.all([page.waitForResponse(/for=Si/), giveGetToken('/token?for=Siân')]);
    await driver.forward().click();
    await driver.answer(await driver.questionAt(module, 1));
  });

  await giveGetToken('/token?for=Tom');
  await driver.expectStep('video');
  await giveGetToken('/token');
  const third = await driver.questionAt(module, 2);

  signIn('Tom');
  server.wait(3_600_000);
  await driver.choose(third);
  await driver.expectStep('video');
  await expect
    .poll(() => names(page))
    .toEqual([null, 'Siân Ŵyn', 'Tom Hale', 'Siân Ŵyn', 'Tom Hale']);
  // That answer may have been Tom's, so it is not kept for Siân either.
  expect(await stored(page)).toBe(0);
  expect((await learner.inModule(module.id).state()).attempt?.feedback).toHaveLength(2);
  await expect.poll(() => heard(page, 'cyber-error')).toMatchObject([{ code: 'SIGN_IN_REQUIRED' }]);
});

test('an answer given offline outlasts a reload for its own learner, until they sign out', async ({
  page,
  open,
  learner,
  driver,
  signIn,
}) => {
  const answers = async () => (await learner.inModule(module.id).state()).attempt?.feedback;
  const notice = page.getByText("we'll keep trying");
  async function answerOffline(index: number) {
    const question = await driver.questionAt(module, index);
    await page.route('**/actions', (route) => route.abort());
    await driver.choose(question);
    await expect(notice).toBeVisible();
  }
  async function reloadAs(who: 'Siân' | 'Tom') {
    await page.goto('about:blank');
    await page.unroute('**/actions');
    signIn(who);
    await open(ATTRIBUTES);
  }
  await open(ATTRIBUTES);
  await answerOffline(0);

  const sent: string[] = [];
  await reloadAs('Tom');
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  await page.reload();
  await driver.expectStep('video');
  expect(sent.join()).not.toContain('"answer"');
  expect(await answers()).toHaveLength(0);

  await reloadAs('Siân');
  await driver.questionAt(module, 1);
  expect(await answers()).toHaveLength(1);
  expect(await stored(page)).toBe(0);

  await answerOffline(1);
  const signOut = () => callMethod(driver.player, 'signOut');
  await signOut();
  await page.unroute('**/actions');
  // The host's own session has not ended, so its route still names her.
  await expect(page.getByText('You have been logged out')).toBeVisible();
  await audit(page, 'embed, signed out');
  expect(await stored(page)).toBe(0);
  await driver.button('Log In').click();
  await driver.questionAt(module, 1);
  expect(await answers()).toHaveLength(1);

  signIn('Tom');
  await signOut();
  await driver.expectStep('video');
});
