import { lessonActions, quizOf, type ActionDraft } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { BASICS, readCatalogue, refusal, testLearner } from '../../../test/support/api';
import { startServer } from '../../../test/support/server';
import { sharedServer } from '../../../test/support/shared-server';
import { resetCourses } from './reset';
import { attempts, moduleRecords, pastCycles } from './tables';

const server = await sharedServer();
const org = await server.organisation();
const { orm } = server.deps.database;

it('remembers the step, the attempt and the pass for another device', async () => {
  const learner = org.learner();
  const [here, there] = [learner, org.learner(learner.person)].map((each) =>
    each.inModule('phishing'),
  );
  const last = await here!.allButLast();
  expect(await there!.state()).toMatchObject({
    currentStepId: 'quiz',
    attempt: { feedback: [{}, {}] },
  });

  const { result, course } = await there!.send(last);
  expect(result.quiz).toEqual({ correct: 3, total: 3, score: 100, passed: true });
  expect(course).toMatchObject({ completedModules: 1, percent: 17, lastModuleId: 'phishing' });
  expect((await learner.client.getProgress()).courses[0]).toEqual(course);
});

it('refuses each kind of wrong action, and changes nothing', async () => {
  const mine = org.learner().inModule('phishing');
  const theirs = org.learner().inModule('phishing');
  expect(await refusal(mine.send({ type: 'start-quiz' }))).toBe('409 STEP_LOCKED');
  await Promise.all([mine.finishLesson(), theirs.finishLesson()]);
  const [first, second] = await mine.startQuiz();
  const [foreign] = await theirs.startQuiz();
  await mine.send(first!);
  const before = [await mine.state(), await theirs.state()];
  const asked = before[0]!.attempt!.questions.map(({ id }) => id);
  const unasked = quizOf(mine.module).questions.find(({ id }) => !asked.includes(id))!;

  expect(await refusal(mine.send(first!))).toBe('409 ALREADY_ANSWERED');
  expect(await refusal(mine.send(foreign!))).toBe('404 ATTEMPT_NOT_FOUND');
  expect(await refusal(mine.send({ ...second, questionId: unasked.id } as ActionDraft))).toBe(
    '409 QUESTION_NOT_ASKED',
  );
  expect([await mine.state(), await theirs.state()]).toEqual(before);
});

it('gives a repeated action its first result, however late it comes', async () => {
  const lesson = org.learner().inModule('introduction');
  const last = await lesson.allButLast(2);
  const { result } = await lesson.send(last, 'the-last-answer');
  const started = await lesson.send({ type: 'start-quiz' }, 'the-retake');
  expect((await lesson.send(last, 'the-last-answer')).result).toEqual(result);
  expect(await lesson.send({ type: 'start-quiz' }, 'the-retake')).toEqual(started);
});

it('takes exactly one of several answers that race through two processes', async () => {
  const twin = await startServer({ dataDir: server.dataDir });
  onTestFinished(() => twin.stop());
  const learner = org.learner();
  const clients = [learner, testLearner(twin.url, org.key.secret, learner.person)];
  await clients[1]!.client.getProgress();
  const lesson = learner.inModule('strong-passwords');
  await lesson.finishLesson();
  const [answer] = await lesson.startQuiz();

  const outcomes = await Promise.all(
    ['a', 'b', 'c', 'd'].map((optionId, index) =>
      refusal(
        clients[index % 2]!.inModule('strong-passwords').send({
          ...answer,
          optionId,
        } as ActionDraft),
      ),
    ),
  );
  expect(outcomes.toSorted()).toEqual([...Array(3).fill('409 ALREADY_ANSWERED'), 'accepted']);
  const { feedback } = (await lesson.state()).attempt!;
  expect(feedback.map(({ optionId }) => optionId)).toEqual(['abcd'[outcomes.indexOf('accepted')]]);
});

it('refuses "watched" until the video could have played at double speed', async () => {
  const lesson = org.learner().inModule('introduction');
  const [arrive, watched] = lessonActions(lesson.module, 'watched');
  const [video] = lesson.module.steps;
  await lesson.send(arrive!);
  expect(await refusal(lesson.send(watched!))).toBe('409 TOO_SOON');
  server.wait(video?.type === 'video' ? video.track.seconds * 500 : 0);
  expect((await lesson.send(watched!)).state.videos).toMatchObject([{ ending: 'watched' }]);
});

it('finishes an attempt, and keeps a pass, across an edit of the module', async () => {
  const [midway, passed] = [org.learner(), org.learner()];
  const last = await midway.inModule('introduction').allButLast();
  await passed.inModule('introduction').pass();

  const catalogue = readCatalogue();
  const module = catalogue.courses[0]!.modules[0]!;
  module.version = 'edited';
  for (const question of quizOf(module).questions) question.id += '-rewritten';
  module.steps.unshift({ id: 'added', type: 'page', title: 'Added', body: ['New text'] });
  const upgraded = await startServer({ dataDir: server.dataDir, catalogue });
  onTestFinished(() => upgraded.stop());
  const again = ({ person }: typeof midway) =>
    testLearner(upgraded.url, org.key.secret, person).inModule('introduction');

  expect((await again(midway).send(last)).result.quiz?.passed).toBe(true);
  expect(await again(passed).state()).toMatchObject({
    percent: 100,
    attempt: { result: { passed: true }, questions: [{}, {}] },
  });
});

it('starts a new cycle on a reset, keeps the history and refuses a late write', async () => {
  const learner = org.learner();
  await learner.inModule('introduction').pass();
  await learner.inModule('safe-browsing').pass();
  const late = await learner.inModule('phishing').allButLast();
  const member = await org.memberOf(learner);
  const reset = () => resetCourses(server.deps, OPERATOR, member, BASICS);
  expect((await Promise.all([reset(), reset()])).sort()).toEqual([0, 1]);

  expect(await refusal(learner.inModule('phishing').send(late))).toBe('409 STALE_CYCLE');
  expect((await learner.client.getProgress()).courses).toMatchObject([
    { cycle: 2, status: 'not-started', completedModules: 0, lastModuleId: null },
    { cycle: 1, completedModules: 1 },
    { cycle: 1, completedModules: 0 },
  ]);
  expect(await learner.inModule('introduction').state()).toMatchObject({
    percent: 0,
    attempt: null,
  });
  await learner.inModule('introduction', 2).pass();
  expect(await orm.$count(attempts, eq(attempts.memberId, member.id))).toBe(4);
  expect(await orm.$count(moduleRecords, eq(moduleRecords.memberId, member.id))).toBe(4);
  expect(
    await orm.select().from(pastCycles).where(eq(pastCycles.memberId, member.id)),
  ).toMatchObject([{ courseId: BASICS, cycle: 1, completedModules: 1 }]);
});

it('lists what does exist when a course or module is unknown', async () => {
  const { client } = org.learner();
  await expect(client.getModule('basics', 'introduction')).rejects.toMatchObject({
    code: 'COURSE_NOT_FOUND',
    message: expect.stringContaining(BASICS),
  });
  expect(await refusal(client.getModule(BASICS, 'safe-browsing'))).toBe('404 MODULE_NOT_FOUND');
});
