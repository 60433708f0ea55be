import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { BASICS, COURSES, findModule } from '../apps/server/test/support/api';
import { inlineCss } from '../scripts/build/inline-css';
import { audit } from './support/audit';
import { expect, heard, test } from './support/fixtures';

const { module: introduction } = findModule('introduction');
const TOKEN = 'token-url="/token"';
const tag = (name: string, attributes: string) => `<cyber-${name} ${attributes}></cyber-${name}>`;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('a quiz is practice until its lesson is done, then counts, and every element follows', async ({
  page,
  open,
  script,
  learner,
  driver,
  host,
}) => {
  for (const { id } of COURSES[0]!.modules.slice(1)) await learner.inModule(id).pass();
  const inBasics = `course="${BASICS}" ${TOKEN}`;
  await open({
    body:
      script +
      tag('quiz', `module="introduction" ${TOKEN}`) +
      tag('progress', inBasics) +
      tag('certificate', inBasics),
    css: 'main { display: grid; gap: 16px; }',
  });
  const [quiz, progress, certificate] = ['quiz', 'progress', 'certificate'].map((name) =>
    page.locator(`cyber-${name}`),
  );
  await expect(quiz!).toContainText('Practice only');
  await expect(certificate!).toContainText('5 of 6 completed');
  await audit(page, 'elements, before');

  const course = driver.player;
  driver.player = quiz!;
  await driver.button('Start practice').click();
  await driver.takeQuiz(introduction);
  await expect(quiz!).toContainText('That would be a pass');
  expect(await learner.inModule('introduction').state()).toMatchObject({
    attempt: null,
    percent: 0,
  });
  expect(await heard(page, 'cyber-progress')).toEqual([]);

  await page
    .locator('main')
    .evaluate(
      (main, html) => main.insertAdjacentHTML('beforeend', html),
      tag('course', `module="introduction" ${inBasics}`),
    );
  driver.player = course;
  await driver.finishLesson(introduction);
  await expect(quiz!).not.toContainText('Practice only');
  driver.player = quiz!;
  await driver.takeQuiz(introduction);
  await driver.expectPass();

  await expect(progress!).toContainText('6 of 6 completed');
  await expect(certificate!).toContainText('Issued to Siân Ŵyn');
  await expect(course).toContainText('You have completed this module');
  for (const name of ['module-complete', 'course-complete', 'certificate']) {
    expect(await heard(page, `cyber-${name}`), name).toMatchObject([{ from: 'cyber-quiz' }]);
  }
  expect(await heard(page, 'cyber-ready')).toHaveLength(4);
  expect(await heard(page, 'cyber-error')).toEqual([]);
  expect(host.tokenRequests()).toBe(1);
});

test('in free access, flashcards bring back what was missed, and the rest say what they cannot do', async ({
  page,
  open,
  script,
  driver,
}) => {
  await open({
    body:
      script +
      tag('flashcards', `course="${BASICS}"`) +
      tag('quiz', 'module="phishing"') +
      tag('certificate', ''),
    css: 'main { display: grid; gap: 16px; }',
  });
  const deck = (driver.player = page.locator('cyber-flashcards'));
  await expect(deck).toContainText('the cards for 2 of 6 modules');
  await expect(page.locator('cyber-quiz')).toContainText('Please log in');
  await expect(page.locator('cyber-certificate')).toContainText('Log in to your training');
  await deck.getByLabel('Revise').selectOption('introduction');

  const [question] = introduction.steps.flatMap((step) =>
    step.type === 'practice' ? step.questions : [],
  );
  async function know(cards: number) {
    for (let count = 0; count < cards; count += 1) {
      await button(page, 'Show answer').click();
      await button(page, 'I knew it').click();
    }
  }
  await driver.answer(question!, false);
  await button(page, 'Next card').click();
  await button(page, 'Show answer').click();
  await audit(page, 'flashcards');
  await button(page, 'I knew it').click();
  await know(2);
  await expect(deck).toContainText('Second look');
  await driver.answer(question!);
  await button(page, 'Next card').click();
  await know(2);
  await expect(deck).toContainText('You knew 5 of 6 first time.');
  await button(page, 'Revise the ones I missed').click();
  await expect(deck).toContainText('0 of 1 known');
});

test('a wrong attribute is named with its valid values, and an API key is refused', async ({
  page,
  open,
  script,
  org,
}) => {
  const [warnings, requests]: [string[], string[]] = [[], []];
  page.on('console', (message) => warnings.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  const { secret } = org.key;
  const cases = [
    [tag('quiz', `course="${BASICS}"`), /"module" is missing.* one of: introduction, /],
    [tag('flashcards', 'module="fishing"'), /no module "fishing".* phishing/],
    [tag('progress', 'course="basics"'), /no course "basics".* cybershield-basics/],
    [tag('progress', 'theme="night"'), /"theme" is "night".* light, dark or auto/],
    [tag('certificate', 'tokenurl="/token"'), /no attribute "tokenurl".* token-url/],
    [tag('course', `token-url="${secret}"`), /KEY_EXPOSED: "token-url" .* exposed.* revoke/],
    [tag('progress', `api-key="${secret}"`), /KEY_EXPOSED: "api-key" .* exposed/],
    [tag('progress', 'id="keyed"'), /KEY_EXPOSED: This is an API key.* exposed/],
  ] as const;
  await open({
    body: `${cases.map(([html]) => html).join('')}<script src="/host.js"></script>${script}`,
    script: `document.querySelector('#keyed').getToken = () => '${secret}';`,
  });
  await expect.poll(() => heard(page, 'cyber-error')).toHaveLength(cases.length);
  for (const [, warning] of cases) expect(warnings).toContainEqual(expect.stringMatching(warning));
  await expect(page.getByText("This page isn't set up correctly.")).toHaveCount(4);
  expect([...warnings, ...requests].join()).not.toContain(secret);
});

test('a React host composes the pieces through a provider and hooks', async ({
  page,
  open,
  server,
  org,
  learner,
  driver,
  host,
}) => {
  for (const { id } of COURSES[0]!.modules.slice(1)) await learner.inModule(id).pass();
  await learner.inModule('introduction').finishLesson();
  const { outputFiles } = await build({
    entryPoints: ['e2e/support/react-host.tsx'],
    bundle: true,
    write: false,
    format: 'esm',
    jsx: 'automatic',
    alias: {
      '@cybershield/player': './packages/player/src',
      '@cybershield/sdk': './packages/sdk/src',
    },
    plugins: [inlineCss],
  });
  await open({
    body: `<div id="root" data-server="${server.url}"></div><script type="module" src="/host.js"></script>`,
    script: outputFiles[0]!.text,
    css: '@layer utilities { .boxed { max-width: 500px; } }',
  });
  await expect(page.getByText('Modules: 5. Certificates: 0.')).toBeVisible();
  await expect(page.getByText('0 of 14 known')).toBeVisible();

  driver.player = page.locator('[part=player]').first();
  await expect(driver.player).toHaveCSS('width', '500px');
  expect(host.tokenRequests()).toBe(1);
  await driver.button('Start Quiz').click();
  await driver.takeQuiz(introduction);
  await expect(page.getByText('Modules: 6. Certificates: 1.')).toBeVisible();
  await expect(page.getByText('Passed: introduction.')).toBeVisible();
  // That render made a new getToken, which is asked once for all the pieces and restarts none.
  await expect.poll(host.tokenRequests).toBe(2);
  await driver.expectPass();

  const next = org.learner();
  await page.route('**/token?person=2', async (route) =>
    route.fulfill({ json: { token: await next.getToken() } }),
  );
  await button(page, 'Switch person').click();
  await expect(page.getByText('Modules: 0. Certificates: 0.')).toBeVisible();
  await expect(driver.player).toContainText('Practice only');
});
