import { setImmediate as yieldToRequests } from 'node:timers/promises';

/**
 * Reads a long list by its key, letting other requests in between pages. `read` is given the last
 * row of the page before, and the list ends at the first empty page.
 */
export async function* inPages<Row>(
  read: (last?: Row) => PromiseLike<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await read(); rows.length > 0; rows = await read(rows.at(-1))) {
    yield rows;
    await yieldToRequests();
  }
}

/** Divides a list, so that each query or commit stays short. */
export const inBatches = <Item>(items: Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
