import { quizOf, type Refresher } from '@cybershield/core';
import { expect, it } from 'vitest';
import { findModule } from '../../../test/support/api';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const BANK = quizOf(findModule('introduction').module).questions;

/** Someone who was assigned one module, and passed it after getting one answer wrong. */
async function start() {
  const programme = await startProgramme(server);
  const ada = await programme.hire();
  await programme.assign({ audience: 'people', memberIds: [ada.id] });
  const lesson = ada.inModule('introduction');
  const { state } = await lesson.send(await lesson.allButLast(1));
  for (const answer of await lesson.startQuiz()) await lesson.send(answer);
  const post = async (path: string, body?: object, who = ada) =>
    server
      .visitor({ Authorization: `Bearer ${await who.getToken()}` })
      .post(`/me/refreshers${path}`, body);

  /** Gets the first few wrong. */
  async function takeRefresher(wrong: number) {
    let refresher: Refresher = (await post('')).body;
    for (const [index, { question }] of refresher.questions.entries()) {
      const { options } = BANK.find(({ id }) => question.id === `introduction.${id}`)!;
      const optionId = options.find(({ correct }) => !correct === index < wrong)!.id;
      refresher = (await post(`/${refresher.id}/answers`, { questionId: question.id, optionId }))
        .body;
    }
    return refresher;
  }
  const isDue = async () => (await ada.client.getProgress()).hasRefresher;
  const missed = state.attempt!.feedback.find(({ correct }) => !correct)!.questionId;
  return { ...programme, ada, post, takeRefresher, isDue, missed };
}

it('falls due at widening gaps with one prompt each, leaves the record alone, and shows in the report', async () => {
  const { ada, at, admin, takeRefresher, isDue, post, missed } = await start();
  const record = (await ada.client.getProgress()).courses;
  at('2061-03-18T12:00Z');
  expect([await isDue(), await ada.newMail(), (await post('')).outcome]).toEqual([
    false,
    [],
    '409 NO_REFRESHER',
  ]);

  at('2061-03-21T12:00Z');
  expect([await isDue(), await ada.newMail()]).toMatchObject([
    true,
    [{ subject: expect.stringContaining('Two minutes') }],
  ]);
  at('2061-03-22T12:00Z');
  expect(await ada.newMail()).toEqual([]);
  const first = await takeRefresher(1);
  expect(first.questions.map(({ question }) => question.id)).toContain(`introduction.${missed}`);
  expect(first.feedback.map(({ correct }) => correct)).toEqual([false, true, true, true, true]);

  at('2061-04-20T12:00Z');
  expect(await isDue()).toBe(false);
  at('2061-04-22T12:00Z');
  expect(await ada.newMail()).toHaveLength(1);
  await takeRefresher(5);
  expect((await ada.client.getProgress()).courses).toEqual(record);
  expect((await admin('GET', '/reports/retention')).body.points).toEqual([
    { month: 1, refreshers: 1, people: 1, averageScore: 80 },
    { month: 2, refreshers: 1, people: 1, averageScore: 0 },
  ]);
});

it('gives no answer away, resumes, keeps a first answer, and is closed to a colleague', async () => {
  const { at, post, hire } = await start();
  at('2061-04-01T12:00Z');
  const [{ body: refresher }, twin] = await Promise.all([post(''), post('')]);
  expect(twin.body).toEqual(refresher);
  expect(JSON.stringify(refresher)).not.toMatch(/"(correct|correctOptionId|why|tells)"/);

  const [first, second] = (refresher as Refresher).questions.map(({ question }) => question);
  const path = `/${refresher.id}/answers`;
  const answer = (question = first!, option = 0) => ({
    questionId: question.id,
    optionId: question.options[option]!.id,
  });
  expect((await post(path, answer(second))).outcome).toBe('409 OUT_OF_ORDER');
  expect((await post(path, { ...answer(), optionId: 'none' })).outcome).toBe(
    '404 OPTION_NOT_FOUND',
  );
  expect((await post(path, answer(), await hire())).status).toBe(404);
  const { body: answered } = await post(path, answer());
  expect([(await post(path, answer(first, 1))).body, (await post('')).body]).toEqual([
    answered,
    answered,
  ]);
  expect(answered.feedback).toMatchObject([answer()]);
});

it("follows the admin's pace, and stops when turned off", async () => {
  const { ada, at, admin, isDue } = await start();
  const pace = (refresherPace: string) =>
    admin('PATCH', '/organisation/programme', { refresherPace });
  at('2061-04-11T12:00Z');
  const states = [];
  for (const each of ['quarterly', 'monthly', 'off']) states.push(await pace(each).then(isDue));
  expect([states, await ada.newMail()]).toEqual([[false, true, false], []]);
});
