import type { Due } from '@cybershield/core';
import { describe, expect, test, vi } from 'vitest';
import { createLearner, playOn, unreachable } from '../testing/learner';

describe('opening', () => {
  test('shows the catalogue when no course is named', async () => {
    const { player, state, told } = createLearner();
    await player.show();
    expect(state().place).toEqual({ screen: 'catalogue' });
    expect(told('onReady')).toEqual([{ courseId: null, mode: 'learner', name: null }]);
  });

  test('resumes on another device where the learner stopped, without taking the focus', async () => {
    const first = createLearner();
    await first.player.show('basics', 'two');
    await first.startQuiz();
    await first.answer();

    const { player, state } = playOn(first.server.backend);
    await player.show('basics');
    expect(state()).toMatchObject({
      focusWanted: false,
      lesson: { moduleId: 'two', stepId: 'quiz' },
    });
    expect(state().lesson?.state.attempt?.feedback).toHaveLength(1);
  });

  test("follows the host's latest request, and is ready once", async () => {
    const { player, state, told } = createLearner();
    await Promise.all([player.show('films'), player.show('basics', 'one')]);
    await player.show('basics', 'two');
    expect(state().lesson?.moduleId).toBe('two');
    expect(told('onReady')).toEqual([{ courseId: 'basics', mode: 'learner', name: null }]);
  });

  test('names the real courses for an unknown one, and recovers when it is corrected', async () => {
    const { player, state, told } = createLearner();
    await player.show('basic');
    expect(told('onError')).toMatchObject([
      { code: 'COURSE_NOT_FOUND', message: expect.stringContaining('basics, films') },
    ]);
    await player.show('basics');
    expect(state()).toMatchObject({ problem: null, lesson: { moduleId: 'one' } });
  });

  test('keeps the course on screen for an unknown module', async () => {
    const { player, state } = createLearner();
    await player.show('basics', 'three');
    expect(state()).toMatchObject({ problem: null, lessonProblem: { code: 'MODULE_NOT_FOUND' } });
  });

  test('never shows the finished screen for an unfinished course', async () => {
    const { player, state } = createLearner();
    await player.show('basics', 'course-finished');
    expect(state().place).toMatchObject({ screen: 'module', moduleId: 'one' });
  });

  test('says that the server is down, and starts when it is back', async () => {
    const { player, state, line } = createLearner();
    line.refuse = unreachable();
    const shown = player.show('basics');
    await vi.waitFor(() => expect(state().problem?.learner).toBe('errorUnreachable'));
    line.refuse = undefined;
    player.retry();
    await shown;
    expect(state()).toMatchObject({ problem: null, lesson: { moduleId: 'one' } });
  });
});

describe('moving on', () => {
  test('a later step stays shut, and a finished one opens again', async () => {
    const { player, state, startQuiz } = createLearner();
    await player.show('basics');
    player.goToStep('quiz');
    await player.finishStep();
    expect(state().lesson?.stepId).toBe('cards');
    await startQuiz();
    player.goToStep('cards');
    expect(state()).toMatchObject({ focusWanted: true, lesson: { stepId: 'cards' } });
  });

  test('finishing the last module first leads back to the one that is left', async () => {
    const { player, state, pass } = createLearner();
    await player.show('basics', 'two');
    await pass();
    await player.finishModule();
    expect(state().lesson?.moduleId).toBe('one');
    await pass();
    await player.finishModule();
    expect(state()).toMatchObject({ place: { screen: 'finished' }, celebrating: 'basics' });
  });
});

test('a completed course is reviewed in course order', async () => {
  const { player, state, pass } = createLearner();
  await player.show('basics');
  await pass();
  await player.finishModule();
  await pass();
  await player.finishModule();

  await player.show('basics', 'one');
  await player.finishModule();
  expect(state().place).toMatchObject({ moduleId: 'two' });
  await player.finishModule();
  expect(state().place).toMatchObject({ screen: 'finished' });
});

describe('the host', () => {
  test('hears of progress, but of no completion, when a quiz is failed', async () => {
    const { player, startQuiz, answer, told } = createLearner();
    await player.show('basics');
    await startQuiz();
    await answer('wrong-1');
    await answer();
    const totals = { completedModules: 0, totalModules: 2, percent: 0 };
    expect(told('onProgress')).toEqual([
      { courseId: 'basics', moduleId: 'one', modulePercent: 50, ...totals },
    ]);
    expect(told('onModuleComplete')).toEqual([]);
  });

  test('hears of each completion once, though the quiz is passed again', async () => {
    const { player, pass, told } = createLearner();
    await player.show('basics');
    await pass();
    await player.finishModule();
    await pass();
    await pass();
    expect(told('onModuleComplete')).toEqual(
      ['one', 'two'].map((moduleId) => ({ courseId: 'basics', moduleId, score: 100, saved: true })),
    );
    expect(told('onCourseComplete')).toMatchObject([{ courseId: 'basics' }]);
    expect(told('onCertificate')).toMatchObject([{ courseId: 'basics' }]);
  });
});

test('a new cycle that begins mid-visit brings its due date', async () => {
  const { server } = createLearner();
  const due: Due[] = [];
  const { player, state } = playOn({
    ...server.backend,
    getProgress: async () => ({ ...(await server.backend.getProgress()), due: [...due] }),
  });
  await player.show('basics', 'one');
  server.reset('basics');
  due.push({ courseId: 'basics', moduleIds: null, dueOn: '2061-03-31', isOverdue: false });
  await player.show('basics', 'two');
  expect(state().due).toEqual(due);
});
