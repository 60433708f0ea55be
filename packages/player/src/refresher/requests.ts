import type { Refresher } from '@cybershield/core';
import { codeOf } from '../errors/problem';
import type { PlayerDeps } from '../store/state';
import type { RefresherAnswer } from '../unsent/storage';

/** The parts of a player that send a refresher's requests. */
export interface Requester extends Pick<PlayerDeps, 'store' | 'backend' | 'broadcast'> {
  persist: <Result>(request: () => Promise<Result>) => Promise<Result>;
  keep: (answer: RefresherAnswer) => (() => void) | undefined;
}

/** It was finished elsewhere, turned off, or replaced by a newer completion. No retry can help. */
const GONE = new Set(['NO_REFRESHER', 'NOT_FOUND']);

async function ask(player: Requester, call: () => Promise<Refresher> | undefined) {
  const refresher = await player.persist(async () => {
    try {
      return (await call()) ?? null;
    } catch (error) {
      if (GONE.has(codeOf(error))) return null;
      throw error;
    }
  });
  if (!refresher || refresher.feedback.length === refresher.questions.length) {
    player.store.setState({ hasRefresher: false });
    player.broadcast({ progressed: true });
  }
  return refresher;
}

export const startRefresher = (player: Requester) =>
  ask(player, () => player.backend.startRefresher?.());

export function answerRefresher(player: Requester, answer: RefresherAnswer) {
  const { refresherId, ...given } = answer;
  const forget = player.keep(answer);
  return ask(player, () => player.backend.answerRefresher?.(refresherId, given)).finally(forget);
}
