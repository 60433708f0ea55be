import type { Refresher } from '@cybershield/core';
import { codeOf } from '../errors/problem';
import type { Player } from '../store/player';
import type { RefresherAnswer } from '../unsent/storage';

/** It was finished elsewhere, turned off, or gave way to a newer completion. No retry can help. */
const GONE = new Set(['NO_REFRESHER', 'NOT_FOUND']);

async function ask(player: Player, call: () => Promise<Refresher> | undefined) {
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
    player.announce({ progressed: true });
  }
  return refresher;
}

export const startRefresher = (player: Player) =>
  ask(player, () => player.backend.startRefresher?.());

export function answerRefresher(player: Player, answer: RefresherAnswer) {
  const { refresherId, ...given } = answer;
  const forget = player.keep(answer);
  return ask(player, () => player.backend.answerRefresher?.(refresherId, given)).finally(forget);
}
