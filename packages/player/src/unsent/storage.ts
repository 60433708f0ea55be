import type { Pending } from '../store/state';

export interface RefresherAnswer {
  refresherId: string;
  questionId: string;
  optionId: string;
}

/** Something that the learner has done and the server has yet to acknowledge. */
export type UnsentWork = Pending | RefresherAnswer;

/** One key for each piece of work, so that two tabs never overwrite each other's. */
export const PREFIX = 'cybershield:unsent:';

let lastTime = 0;

/** Where storage is blocked or full, work lasts only as long as the page. */
function inStorage<Result>(call: (storage: Storage) => Result): Result | undefined {
  try {
    return call(localStorage);
  } catch {
    return undefined;
  }
}

export const unsentKeys = (): string[] =>
  inStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];

export const dropUnsent = (key: string): void => inStorage((storage) => storage.removeItem(key));

/** Keeps a learner's work across a reload, and gives its key. */
export function keepUnsent(learnerId: string, work: UnsentWork): string {
  const id = 'action' in work ? work.action.id : work.refresherId + work.questionId;
  const key = `${PREFIX}${learnerId}:${id}`;
  // The times give the order, so no two may be the same.
  lastTime = Math.max(Date.now(), lastTime + 1);
  inStorage(
    (storage) =>
      storage.getItem(key) ?? storage.setItem(key, JSON.stringify({ time: lastTime, work })),
  );
  return key;
}

/** Removes all the answers that players on this origin have kept to send later. */
export const clearUnsentWork = (): void => unsentKeys().forEach(dropUnsent);
