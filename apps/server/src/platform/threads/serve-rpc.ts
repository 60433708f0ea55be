import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';

export type Calls = Record<string, (...args: never[]) => unknown>;

export interface Question {
  id: number;
  method: string;
  args: unknown[];
}

export interface Failure extends Pick<Error, 'name' | 'message' | 'stack'> {
  code?: string;
}

export interface Answer {
  id: number;
  value?: unknown;
  failure?: Failure;
}

/** The worker's side of `openThread`. */
export function serveRpc(calls: Calls): void {
  async function answer({ id, method, args }: Question): Promise<Answer> {
    try {
      return { id, value: await calls[method]?.(...(args as never[])) };
    } catch (error) {
      const { name, message, stack, code } = error as Failure;
      return { id, failure: { name, message, stack, code } };
    }
  }
  parentPort?.on('message', (question: Question) => {
    void answer(question).then((reply) => parentPort?.postMessage(reply));
  });
}

/** Lets learners have the processor first. Only Linux sets a priority for one thread alone. */
export function lowerThreadPriority(): void {
  try {
    if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The whole process already runs lower than that.
  }
}
