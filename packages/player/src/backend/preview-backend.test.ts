import {
  advance,
  emptyState,
  viewCatalogue,
  viewModule,
  viewState,
  type ModuleState,
} from '@cybershield/core';
import { expect, test } from 'vitest';
import { createCatalogue } from '../testing/catalogue';
import { playOn } from '../testing/learner';
import { serverError } from '../testing/memory-backend';
import type { Backend } from './backend';
import { createPreviewBackend } from './preview-backend';

/** A visitor to a preview route that, like the real one, remembers nothing between calls. */
function createVisitor(mode: Backend['mode'] = 'free') {
  const catalogue = createCatalogue();
  const module = catalogue.courses[0]!.modules[0]!;
  const context = { now: 1, random: Math.random, moduleAt: () => module };
  const server = { key: 'first' };
  const backend = createPreviewBackend({
    mode,
    mediaUrl: (path) => path,
    client: {
      getCatalogue: async () => viewCatalogue(catalogue),
      getModule: async () => viewModule(module, catalogue.illustrations),
      async act(_courseId, _moduleId, { saved, action }) {
        const [key, before]: [string, ModuleState] = saved
          ? JSON.parse(saved)
          : [server.key, emptyState()];
        if (key !== server.key) throw serverError('PREVIEW_STATE_INVALID', 400);
        const outcome = advance(module, before, action, context);
        if (!outcome.ok) throw serverError(outcome.code, 409);
        return {
          result: outcome.result,
          state: viewState(module, outcome.state, context.moduleAt),
          saved: JSON.stringify([key, outcome.state]),
        };
      },
    },
  });
  return { ...playOn(backend), server };
}

test('a free module is completed unsaved, and the next one asks for a sign-in', async () => {
  const { player, pass, told, state } = createVisitor();
  await player.show('basics');
  await pass();
  expect(told('onReady')).toEqual([{ courseId: 'basics', mode: 'free', name: null }]);
  expect(told('onModuleComplete')).toMatchObject([{ moduleId: 'one', saved: false }]);
  expect(state().progress).toContainEqual(
    expect.objectContaining({ completedModules: 1, percent: 50 }),
  );

  await player.finishModule();
  expect(state().lessonProblem?.code).toBe('SIGN_IN_REQUIRED');
  await player.show('basics', 'one');
  expect(state().lesson?.state.percent).toBe(100);
});

test('a preview opens every module, and reports no course as completed', async () => {
  const { player, pass, told, state } = createVisitor('preview');
  await player.show('basics');
  await pass();
  await player.finishModule();
  await pass();
  await player.finishModule();
  expect(state().place).toEqual({ screen: 'finished', courseId: 'basics' });
  expect(told('onModuleComplete')).toMatchObject([{ saved: false }, { saved: false }]);
  expect(told('onCourseComplete')).toEqual([]);
});

test('a saved state that the server no longer accepts starts the module again', async () => {
  const { player, startQuiz, answer, server, state } = createVisitor();
  await player.show('basics');
  await startQuiz();
  server.key = 'second';
  await answer();
  expect(state()).toMatchObject({
    notice: 'moduleRestarted',
    lesson: { stepId: 'cards', state: { seen: [] } },
  });
});
