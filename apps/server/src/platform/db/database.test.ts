import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { DIST, scratchFolder } from '../../../test/support/scratch';
import { openDatabase } from './database';
import { isBusy } from './faults';
import { isConflict, precondition } from './preconditions';
import { facts } from './tables';

async function open(patienceMs?: number) {
  const folder = scratchFolder();
  const url = pathToFileURL(join(folder.path, 'test.db')).href;
  const database = await openDatabase({ url }, join(DIST, 'migrations'), patienceMs);
  const outsider = createClient({ url });
  onTestFinished(async () => {
    await database.close();
    outsider.close();
    folder.remove();
  });
  return {
    database,
    outsider,
    insert: (name: string) => database.orm.insert(facts).values({ name, value: '' }),
    /** What another connection sees, and so what has really been committed. */
    committed: async () =>
      (await outsider.execute('select name from facts order by name')).rows.map(({ name }) => name),
  };
}

it('commits a write made straight after SQLITE_BUSY, and keeps its pragmas', async () => {
  const { database, outsider, insert, committed } = await open(0);
  const lock = await outsider.transaction('write');
  await expect(database.write([insert('refused')])).rejects.toSatisfy(isBusy);
  await expect(insert('refused too').run()).rejects.toThrow();
  await lock.rollback();

  await insert('plain').run();
  await database.write([insert('grouped')]);
  expect(await committed()).toEqual(['grouped', 'plain']);
  expect(await database.orm.get(sql`pragma synchronous`)).toEqual({ synchronous: 2 });
  expect(await database.orm.get(sql`pragma foreign_keys`)).toEqual({ foreign_keys: 1 });
});

it("waits out another process's lock without stopping the event loop", async () => {
  const { database, outsider, insert, committed } = await open();
  const lock = await outsider.transaction('write');
  const writing = database.write([insert('patient')]);
  setTimeout(() => void lock.rollback(), 150);
  await writing;
  expect(await committed()).toEqual(['patient']);
});

it('fails only the faulty write of a group, and all of that write', async () => {
  const { database, insert, committed } = await open();
  const outcomes = await Promise.allSettled([
    database.write([insert('a')]),
    database.write([insert('b'), insert('a')]),
    database.write([insert('c'), precondition(database, sql`null`)]),
    database.write([insert('d'), precondition(database, sql`1 = 1`)]),
  ]);
  expect(await committed()).toEqual(['a', 'd']);
  expect(
    outcomes.map((each) => (each.status === 'fulfilled' ? 'saved' : isConflict(each.reason))),
  ).toEqual(['saved', false, true, 'saved']);
});

it('refuses an open transaction loudly, rather than deadlock', async () => {
  const { database } = await open();
  await expect(database.orm.transaction(async () => undefined)).rejects.toThrow(/bypass the queue/);
});
