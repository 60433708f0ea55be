import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Config, InArgs, InStatement } from '@libsql/client';
import { isBusy } from './faults';
import { openFile, type Driver } from './file-client';
import { openRemote } from './remote-client';

export const isFile = ({ url }: Config): boolean => url.startsWith('file:');

export const isRead = (statement: InStatement): boolean =>
  /^\s*(select|with)\b/i.test(typeof statement === 'string' ? statement : statement.sql);

/** `end` is `close`, for a caller that waits until the file is let go. */
export type QueuedClient = Client & { end(): Promise<void> };

const unsupported = (name: string) => (): never => {
  throw new Error(`${name} would bypass the queue. Use database.write() with a precondition.`);
};

/** Writes wait their turn, and wait out another process's lock. Reads pass them meanwhile. */
export function createQueuedClient(
  config: Config,
  patienceMs: number,
  driver: Driver = isFile(config) ? openFile(config.url) : openRemote(config),
): QueuedClient {
  let last: Promise<unknown> = Promise.resolve();
  let closed = false;

  async function retryWhileBusy<Result>(
    call: () => Promise<Result>,
    giveUpAt: number,
  ): Promise<Result> {
    for (let pause = 5; ; pause = Math.min(pause * 2, 100)) {
      try {
        return await call();
      } catch (error) {
        if (!isBusy(error) || performance.now() > giveUpAt) throw error;
        await sleep(pause);
      }
    }
  }

  function inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
    const giveUpAt = performance.now() + patienceMs;
    const result = last.then(() => retryWhileBusy(call, giveUpAt));
    last = result.catch(() => undefined);
    return result;
  }

  function end() {
    closed = true;
    return driver.close();
  }

  return {
    execute(given: InStatement, args?: InArgs) {
      const statement = typeof given === 'string' ? { sql: given, args } : given;
      const call = () => driver.execute(statement);
      return isRead(statement)
        ? retryWhileBusy(call, performance.now() + patienceMs)
        : inTurn(call);
    },
    batch: (statements: InStatement[]) => inTurn(() => driver.batch(statements)),
    migrate: (statements) => inTurn(() => driver.migrate(statements)),
    transaction: unsupported('An open transaction'),
    executeMultiple: unsupported('A script'),
    sync: unsupported('Syncing'),
    reconnect: unsupported('Reconnecting'),
    end,
    close: () => void end(),
    get closed() {
      return closed;
    },
    protocol: isFile(config) ? 'file' : 'http',
  };
}
