import { oneAtATime } from '../db/one-at-a-time';
import { ApiError, type ErrorCode } from '../http/api-error';
import type { DocumentCalls } from '../../app/workers/documents-thread';
import { openThread } from './open-thread';

const thread = openThread<DocumentCalls>('documents', {
  idleMs: 60_000,
  revive: (failure) =>
    failure.name === 'ApiError'
      ? new ApiError(failure.code as ErrorCode, failure.message)
      : Object.assign(new Error(), failure),
});
const inTurn = oneAtATime();

/** Draws or reads a document in another thread. Organisations take turns, a document each. */
export const forDocuments = <Name extends keyof DocumentCalls>(
  organisation: string,
  method: Name,
  ...args: Parameters<DocumentCalls[Name]>
) => inTurn(organisation, () => thread.call(method, ...args));
