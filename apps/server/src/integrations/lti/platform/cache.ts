import type { Deps } from '../../../platform/deps';

interface Entry<Value> {
  value: Promise<Value>;
  until: number;
}

/** Spares an LMS repeated questions. Callers share one request, and a failure is not kept. */
export function defineMemory<Value>(lifeMsOf: (value: Value) => number) {
  const servers = new WeakMap<Deps, Map<string, Entry<Value>>>();

  /** `stale` is an answer that proved wrong, and must not be given again. */
  return async function recall(
    deps: Deps,
    key: string,
    ask: () => Promise<Value>,
    stale?: Value,
  ): Promise<Value> {
    const entries = servers.get(deps) ?? new Map<string, Entry<Value>>();
    servers.set(deps, entries);
    const known = entries.get(key);
    if (known && known.until > deps.clock()) {
      const value = await known.value;
      if (value !== stale) return value;
      if (entries.get(key) !== known) return recall(deps, key, ask, stale);
    }
    for (const [other, { until }] of entries) if (until <= deps.clock()) entries.delete(other);
    const entry = { value: ask(), until: Infinity };
    entries.set(key, entry);
    try {
      const value = await entry.value;
      entry.until = deps.clock() + lifeMsOf(value);
      return value;
    } catch (error) {
      if (known) entries.set(key, known);
      else entries.delete(key);
      throw error;
    }
  };
}
