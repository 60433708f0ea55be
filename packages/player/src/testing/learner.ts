import type { Action } from '@cybershield/core';
import type { Backend } from '../backend/backend';
import type { PlayerEvents } from '../props';
import { createPlayer } from '../store/player';
import { createCatalogue } from './catalogue';
import { createMemoryBackend, serverError } from './memory-backend';

export const unreachable = () => serverError('SERVER_UNREACHABLE', 0);

/** A player on `backend`, with a log of what it told its host and shortcuts through a module. */
export function playOn(backend: Backend) {
  const events: [keyof PlayerEvents, unknown][] = [];
  const player = createPlayer(backend, (name, detail) => void events.push([name, detail]));
  const state = () => player.store.getState();

  async function startQuiz() {
    player.reveal('cards', 'a');
    player.reveal('cards', 'b');
    await player.finishStep();
    await player.send({ type: 'start-quiz' });
  }

  function answer(optionId = 'right') {
    const { id, questions, feedback } = state().lesson!.state.attempt!;
    const questionId = questions[feedback.length]!.id;
    return player.send({ type: 'answer', attemptId: id, questionId, optionId });
  }

  return {
    player,
    state,
    startQuiz,
    answer,
    told: (name: keyof PlayerEvents) =>
      events.flatMap(([each, detail]) => (each === name ? [detail] : [])),
    async pass() {
      await startQuiz();
      await answer();
      await answer();
    },
  };
}

/** A learner whose connection can be made to lose requests, or only their replies. */
export function createLearner() {
  const catalogue = createCatalogue();
  const server = createMemoryBackend(catalogue);
  const line: { refuse?: Error; losesReplies?: boolean; sent: Action[] } = { sent: [] };
  const backend: Backend = {
    ...server.backend,
    async getProgress() {
      if (line.refuse) throw line.refuse;
      return server.backend.getProgress();
    },
    async act(courseId, moduleId, request) {
      line.sent.push(request.action);
      if (line.refuse) throw line.refuse;
      const reply = await server.backend.act(courseId, moduleId, request);
      if (line.losesReplies) throw unreachable();
      return reply;
    },
  };
  return { ...playOn(backend), catalogue, server, line };
}
