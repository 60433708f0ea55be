import { setTimeout as sleep, setImmediate as yieldToRequests } from 'node:timers/promises';
import type { Deps } from '../deps';

/** An answer needs several turns of the event loop, and waits this long at each. */
const SLICE_MS = 3;

/** A long loop on the main thread, which lets other requests in as it goes. */
export async function forEachYielding<Item>(items: Iterable<Item>, work: (item: Item) => unknown) {
  let until = 0;
  for (const item of items) {
    if (performance.now() > until) {
      await yieldToRequests();
      until = performance.now() + SLICE_MS;
    }
    work(item);
  }
}

const REST = { times: 3, mostMs: 500 };

/**
 * One commit of a long series. An answer waits behind it at each of its three visits to the database,
 * so while other requests are under way it then rests for longer than it took.
 */
export async function throttleCommits<Result>({ traffic }: Deps, work: () => Promise<Result>) {
  const started = performance.now();
  const result = await work();
  const restMs = Math.min((performance.now() - started) * REST.times, REST.mostMs);
  await (traffic.underWay() > 1 ? sleep(restMs) : yieldToRequests());
  return result;
}
