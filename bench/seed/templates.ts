import { randomUUID } from 'node:crypto';
import {
  advance,
  emptyState,
  lessonActions,
  quizActions,
  viewState,
  type ActionDraft,
  type Module,
} from '@cybershield/core';
import { COURSES } from '../../apps/server/test/support/api';

/** Plays a module by the real rules: its lesson, then a quiz for each count of wrong answers. */
function play(module: Module, quizzes: (number | 'unanswered')[]) {
  const context = { now: Date.now(), random: Math.random, moduleAt: () => module };
  let state = emptyState();
  let answers: ActionDraft[] = [];
  function send(draft: ActionDraft) {
    const outcome = advance(module, state, { ...draft, id: randomUUID() }, context);
    if (!outcome.ok) throw new Error(outcome.message);
    ({ state } = outcome);
  }
  lessonActions(module, 'unavailable').forEach(send);
  for (const wrong of quizzes) {
    send({ type: 'start-quiz' });
    const { attempt } = viewState(module, state, context.moduleAt);
    answers = attempt ? quizActions(module, attempt, wrong === 'unanswered' ? 0 : wrong) : [];
    if (wrong !== 'unanswered') answers.forEach(send);
  }
  const { attempts, percent, bestScore, stepsDone, seen, videos } = state;
  const lesson = { stepsDone, seen, videos, answers: state.answers };
  return { attempts, percent, bestScore, lesson, answers };
}

/** What the product stores for each module, which the seed copies for many people. */
export const TEMPLATES = COURSES.flatMap((course) =>
  course.modules.map((module) => ({
    courseId: course.id,
    moduleId: module.id,
    firstTime: play(module, [0]),
    secondTime: play(module, [2, 0]),
    atQuiz: play(module, ['unanswered']),
  })),
);
