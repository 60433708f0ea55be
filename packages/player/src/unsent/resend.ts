import { DAY_MS } from '@cybershield/core';
import { answerRefresher, type Requester } from '../refresher/requests';
import type { Pending } from '../store/state';
import { dropUnsent, PREFIX, unsentKeys, type UnsentWork } from './storage';

const KEPT_FOR_MS = 30 * DAY_MS;

function read(key: string) {
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? '') as { time: number; work: UnsentWork };
    if (Date.now() - kept.time < KEPT_FOR_MS) return [{ key, ...kept }];
  } catch {
    // Another tab has just sent it, or it is damaged.
  }
  dropUnsent(key);
  return [];
}

/** Queues what this learner left unsent on an earlier visit. Anyone's work that is too old is dropped. */
export function resend(
  player: Requester & { submit: (work: Pending) => unknown },
  learnerId: string,
): void {
  const { hasRefresher } = player.store.getState();
  const own = unsentKeys()
    .flatMap(read)
    .filter(({ key }) => key.startsWith(`${PREFIX}${learnerId}:`))
    .sort((a, b) => a.time - b.time);
  for (const { work } of own) {
    if ('action' in work) {
      void player.submit(work);
    } else if (hasRefresher) void answerRefresher(player, work);
  }
}
