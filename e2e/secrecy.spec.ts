import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BASICS, COURSES, findModule } from '../apps/server/test/support/api';
import { DIST } from '../apps/server/test/support/scratch';
import { expect, test } from './support/fixtures';

/** Every question of every course, with the words that give its answer away. */
const QUESTIONS = COURSES.flatMap(({ modules }) => modules).flatMap((module) =>
  module.steps
    .flatMap((step) => ('questions' in step ? step.questions : []))
    .map(({ id, options, tells = [] }) => ({
      key: `${module.id}/${id}`,
      secrets: [...options.map(({ why }) => why), ...tells.map(({ text }) => text)].map((text) =>
        JSON.stringify(text).slice(1, -1),
      ),
    })),
);

const explainedIn = (text: string) =>
  QUESTIONS.filter(({ secrets }) => secrets.some((each) => text.includes(each))).map(
    ({ key }) => key,
  );

/** The questions whose right option is marked anywhere in some JSON. */
function markedIn(value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return [];
  const marks =
    'correctOptionId' in value ||
    ('why' in value && !('optionId' in value)) ||
    Reflect.get(value, 'correct') === true;
  return [
    ...(marks ? [Reflect.get(value, 'questionId')] : []),
    ...Object.values(value).flatMap(markedIn),
  ];
}

for (const [mode, attributes] of [
  ['a learner', 'token-url="/token"'],
  ['free access', ''],
]) {
  test(`the browser gets no answer before its question is answered, for ${mode}`, async ({
    page,
    open,
    driver,
  }) => {
    const answered = new Set<string>();
    const checks: Promise<{ given: string[]; early: string[] }>[] = [];
    page.on('request', (request) => {
      const questionId = request.postDataJSON()?.action?.questionId;
      if (questionId) answered.add(`${request.url().split('/').at(-2)}/${questionId}`);
    });
    page.on('requestfinished', (request) => {
      if (request.resourceType() === 'media') return;
      const soFar = new Set(answered);
      const check = async () => {
        const text = await (await request.response())!.text();
        const json = text.startsWith('{') ? JSON.parse(text) : null;
        const saved = json?.saved
          ? JSON.parse(Buffer.from(json.saved.split('.')[0], 'base64url').toString())
          : null;
        const moduleId = request.url().split('/').at(-2);
        const given = [
          ...explainedIn(text + JSON.stringify(saved)),
          ...markedIn([json, saved]).map((id) => `${moduleId}/${id}`),
        ];
        return { given, early: given.filter((key) => !soFar.has(key)) };
      };
      checks.push(check());
    });

    await open(`course="${BASICS}" ${attributes}`);
    await driver.passModule(findModule('introduction').module);
    const { module } = findModule('recognizing-threats');
    await driver.finishLesson(module);
    await driver.takeQuiz(module, { wrong: 1, to: 2 });

    const results = await Promise.all(checks);
    expect(results.flatMap(({ early }) => early)).toEqual([]);
    // The search does find answers, where they belong.
    expect(new Set(results.flatMap(({ given }) => given))).toEqual(answered);
  });
}

test('no module as served, and no file that a browser can fetch, holds an answer', async ({
  learner,
}) => {
  for (const { id, modules } of COURSES) {
    for (const module of modules) {
      const view = await learner.client.getModule(id, module.id);
      expect([...explainedIn(JSON.stringify(view)), ...markedIn(view)]).toEqual([]);
    }
  }
  const folders = [
    'embed',
    'media',
    ...['sdk', 'player', 'embed'].map((name) => `../packages/${name}/dist`),
  ];
  const files = folders.flatMap((folder) =>
    readdirSync(join(DIST, folder)).map((name) => join(DIST, folder, name)),
  );
  const readable = files.filter((file) => /\.(js|ts|map|json|vtt)$/.test(file));
  expect(readable.length).toBeGreaterThan(20);
  expect(readable.flatMap((file) => explainedIn(readFileSync(file, 'utf8')))).toEqual([]);
});
