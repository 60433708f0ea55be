import { setImmediate as endOfTurn } from 'node:timers/promises';

export interface Waiting<Input, Output> {
  input: Input;
  resolve: (output: Output) => void;
  reject: (error: unknown) => void;
}

/**
 * Gathers the calls made while the last group is under way, and hands them to `flush` together.
 * Under load, many requests then share one query or one commit; alone, a request waits for nothing.
 */
export function grouped<Input, Output>(
  flush: (group: Waiting<Input, Output>[]) => Promise<void>,
): (input: Input) => Promise<Output> {
  let waiting: Waiting<Input, Output>[] = [];
  let isFlushing = false;

  async function flushAll() {
    isFlushing = true;
    while (waiting.length > 0) {
      await endOfTurn();
      const group = waiting;
      waiting = [];
      await flush(group).catch((error: unknown) => group.forEach(({ reject }) => reject(error)));
    }
    isFlushing = false;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (!isFlushing) void flushAll();
    });
}
