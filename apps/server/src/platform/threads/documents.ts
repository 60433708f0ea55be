import { oneAtATime } from '../db/one-at-a-time';
import { ApiError, type ErrorCode } from '../http/api-error';
import { openThread } from './open-thread';
import type { Calls } from './serve-rpc';

const thread = openThread<Calls>('documents', {
  idleMs: 60_000,
  revive: (failure) =>
    failure.name === 'ApiError'
      ? new ApiError(failure.code as ErrorCode, failure.message)
      : Object.assign(new Error(), failure),
});
const inTurn = oneAtATime();

/**
 * A function that `app/workers/documents-thread.ts` serves under this name. Organisations take
 * turns, a document each.
 */
export const inDocumentsThread =
  <Call extends (...args: never[]) => Promise<unknown>>(name: string) =>
  (organisation: string, ...args: Parameters<Call>) =>
    inTurn(organisation, () => thread.call(name, ...args)) as ReturnType<Call>;
