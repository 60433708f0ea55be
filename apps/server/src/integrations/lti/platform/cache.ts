import { HOUR_MS } from '@cybershield/core';
import { LRUCache } from 'lru-cache';
import type { Deps } from '../../../platform/deps';

/** Caches an LMS's answers for each server. Callers share one request, and a failure is not kept. */
export function defineCache<Value extends object>(ttlOf: (value: Value) => number) {
  type Load = () => Promise<Value>;
  const caches = new WeakMap<Deps, LRUCache<string, Value, Load>>();

  const createCache = ({ clock }: Deps) =>
    new LRUCache<string, Value, Load>({
      max: 1000,
      ttl: HOUR_MS,
      ttlAutopurge: true,
      ttlResolution: 0,
      perf: { now: clock },
      noDeleteOnFetchRejection: true,
      ignoreFetchAbort: true,
      async fetchMethod(_key, _stale, { context: load, options }) {
        const value = await load();
        // 0 would mean for ever.
        options.ttl = Math.max(1, ttlOf(value));
        return value;
      },
    });

  /** `rejected` is an answer that proved wrong, and must not be given again. */
  return async (deps: Deps, key: string, load: Load, rejected?: Value): Promise<Value> => {
    const cache = caches.get(deps) ?? createCache(deps);
    caches.set(deps, cache);
    const value = await cache.forceFetch(key, { context: load });
    if (value !== rejected) return value;
    return cache.forceFetch(key, { context: load, forceRefresh: true });
  };
}
