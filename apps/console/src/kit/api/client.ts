import type { CyberShieldError } from '@cybershield/sdk';
import { send, typed, type Method } from './send';

export type { InitFor, PathFor, Reply, Rest } from './send';

const watchers = new Set<(error: CyberShieldError) => void>();
/** Hears of every refusal, before the caller does. */
export const onRefusal = (watcher: (error: CyberShieldError) => void) => void watchers.add(watcher);

/** Gives its own reply to a call, or null to let the call go to the server. */
type Interceptor = (method: Method, path: string, init?: object) => Promise<unknown> | null;

let intercept: Interceptor | undefined;
export const interceptRequests = (interceptor: Interceptor) => void (intercept = interceptor);

/** The untyped call beneath `api`. */
export const request = async (method: Method, path: string, init?: object): Promise<unknown> =>
  intercept?.(method, path, init) ??
  send(method, path, init, (refusal) => watchers.forEach((watcher) => watcher(refusal)));

/**
 * The API as the signed-in person, typed from its OpenAPI document. A call gives the reply or throws.
 * @example await api.put('/api/v1/account/name', { body: { firstName, lastName } });
 */
export const api = typed(request);
