import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createClient, LibsqlError, type Client } from '@libsql/client';
import { isBusy } from '../db/faults';

const READER_PATIENCE_MS = 5000;

/** SQLite cannot make sense of the file. */
export const isDamage = (error: unknown): boolean =>
  error instanceof LibsqlError && ['SQLITE_CORRUPT', 'SQLITE_NOTADB'].includes(error.code);

/**
 * A client's own file stays open, locks and all, until its statements are garbage-collected. One
 * that is attached to an empty database closes when told, and can be read-only. Its name is `file`.
 */
async function attach(path: string, mode: 'ro' | 'rw' | 'rwc', before: string) {
  const client = createClient({ url: ':memory:' });
  try {
    await client.executeMultiple(before);
    await client.execute('attach ? as file', [`${pathToFileURL(path).href}?mode=${mode}`]);
  } catch (error) {
    client.close();
    throw error;
  }
  const release = () => client.executeMultiple('detach file').finally(() => client.close());
  return { client, release };
}

/** Reads a database that a server may be using, and leaves its folder as it was. */
export async function reading<Result>(path: string, work: (client: Client) => Promise<Result>) {
  // A read-only connection would leave a new log behind, and any other would fold an old one in.
  const mode = existsSync(`${path}-wal`) ? 'ro' : 'rw';
  const { client, release } = await attach(path, mode, `pragma busy_timeout=${READER_PATIENCE_MS}`);
  return work(client).finally(release);
}

/**
 * Shuts every other connection out of a file, and folds its log into it. This fails with
 * SQLITE_BUSY while a server has it open, even an idle one. The lock ends with the process.
 */
export async function acquireFileLock(path: string, patienceMs = 0) {
  const giveUpAt = performance.now() + patienceMs;
  for (;;) {
    let held;
    try {
      held = await attach(path, 'rwc', 'pragma busy_timeout=0; pragma locking_mode=exclusive');
      await held.client.executeMultiple('pragma file.journal_mode=memory; begin exclusive; commit');
      return held;
    } catch (error) {
      await held?.release();
      if (!isBusy(error) || performance.now() >= giveUpAt) throw error;
      // Two that arrive together each block the other, so they must not come back together.
      await sleep(50 + Math.random() * 100);
    }
  }
}
