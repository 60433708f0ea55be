import { Worker, type WorkerOptions } from 'node:worker_threads';
import type { Answer, Calls, Failure, Question } from './serve-rpc';

/** A thread runs only JavaScript, so the source uses the build's copy. */
const BUILT = new URL(
  import.meta.url.endsWith('.ts') ? '../../../../../dist/server/' : './',
  import.meta.url,
);

interface Options extends Pick<WorkerOptions, 'resourceLimits'> {
  workerData?: unknown;
  /** Ends it after this long without work, which gives its memory back. */
  idleMs?: number;
  /** An error loses its class on the way here. */
  revive(failure: Failure): Error;
}

/**
 * Calls the functions of a worker thread, which starts when it is needed, and again if it dies.
 * The pool libraries load their own files at run time, which a bundle does not have.
 */
export function openThread<Api extends Calls>(name: string, options: Options) {
  const { idleMs, workerData, resourceLimits } = options;
  const waiting = new Map<
    number,
    { resolve: (value: never) => void; reject: (error: Error) => void }
  >();
  let worker: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  let lastId = 0;
  let isClosed = false;

  function end() {
    void worker?.terminate();
    worker = undefined;
  }

  function rest() {
    if (waiting.size > 0) return;
    if (isClosed) return end();
    worker?.unref();
    if (idleMs) idle = setTimeout(end, idleMs).unref();
  }

  function start(): Worker {
    const script = new URL(`${name}-thread.js`, BUILT);
    const started = new Worker(script, { workerData, resourceLimits, execArgv: [] });
    const fail = (error: Error) => {
      if (worker !== started) return;
      end();
      for (const { reject } of waiting.values()) reject(error);
      waiting.clear();
    };
    return started
      .on('error', fail)
      .on('exit', () => fail(new Error(`The ${name} thread ended.`)))
      .on('message', ({ id, value, failure }: Answer) => {
        const caller = waiting.get(id);
        if (!waiting.delete(id)) return;
        if (failure) caller?.reject(options.revive(failure));
        else caller?.resolve(value as never);
        rest();
      });
  }

  return {
    call: <Name extends keyof Api & string>(method: Name, ...args: Parameters<Api[Name]>) =>
      new Promise<Awaited<ReturnType<Api[Name]>>>((resolve, reject) => {
        if (isClosed) throw new Error(`The ${name} thread is closed.`);
        worker ??= start();
        worker.postMessage({ id: (lastId += 1), method, args } satisfies Question);
        if (waiting.set(lastId, { resolve, reject }).size > 1) return;
        clearTimeout(idle);
        worker.ref();
      }),
    /** Calls under way are finished first. */
    async close(): Promise<void> {
      const ended = worker && new Promise((resolve) => worker?.once('exit', resolve).ref());
      isClosed = true;
      rest();
      await ended;
    },
  };
}
