import type { Config, InStatement } from '@libsql/client';
import { drizzle } from 'drizzle-orm/libsql';
import { openFile } from './file-client';
import { oneAtATime } from './one-at-a-time';
import { createQueuedClient, isFile, isRead, type QueuedClient } from './queued-client';

/** Long reads have a read-only connection in another thread, so that no learner waits behind one. */
export function openReports(main: QueuedClient, config: Config, patienceMs: number) {
  const reader = isFile(config)
    ? createQueuedClient(config, patienceMs, openFile(config.url, true))
    : main;
  const inTurn = oneAtATime();
  return {
    /** Those who share the connection take turns, a query each. */
    ormFor: (whom: string) =>
      drizzle({
        client: {
          ...main,
          execute: (statement: InStatement) =>
            isRead(statement)
              ? inTurn(whom, () => reader.execute(statement))
              : main.execute(statement),
        },
      }),
    close: () => reader.end(),
  };
}
