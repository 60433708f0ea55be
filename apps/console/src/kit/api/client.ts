import type { CyberShieldError } from '@cybershield/sdk';
import { simulate } from '../../app/demo/simulate';
import { send, typed, type Method } from './send';

export type { InitFor, PathFor, Reply, Rest } from './send';

const watchers = new Set<(error: CyberShieldError) => void>();
/** Hears of every refusal, before the caller does. */
export const onRefusal = (watcher: (error: CyberShieldError) => void) => void watchers.add(watcher);

/** The untyped call beneath `api`. */
export const request = async (method: Method, path: string, init?: object): Promise<unknown> =>
  simulate(method, path, init) ??
  send(method, path, init, (refusal) => watchers.forEach((watcher) => watcher(refusal)));

/**
 * The API as the signed-in person, typed from its OpenAPI document. A call gives the reply or throws.
 * @example await api.put('/api/v1/account/name', { body: { firstName, lastName } });
 */
export const api = typed(request);
