import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/platform/db/database';
import { refusal } from '../support/api';
import { DIST } from '../support/scratch';
import { startServer } from '../support/server';

it('says so while another process keeps the lock, saves nothing, still reads, and heals', async () => {
  const { deps, organisation, stop } = await startServer({ env: { LOG_LEVEL: 'silent' } });
  const lesson = (await organisation()).learner().inModule('introduction');
  const last = await lesson.allButLast();
  // The product waits ten seconds for a lock.
  const config = { url: deps.settings.databaseUrl };
  const impatient = await openDatabase(config, join(DIST, 'migrations'), 0);
  deps.database.write = impatient.write;
  const outsider = createClient(config);
  onTestFinished(() =>
    impatient
      .close()
      .then(stop)
      .finally(() => outsider.close()),
  );

  const lock = await outsider.transaction('write');
  expect(await refusal(lesson.send(last))).toBe('503 DATABASE_BUSY');
  expect((await lesson.state()).completedAt).toBeNull();
  await lock.rollback();
  expect((await lesson.send(last)).state.completedAt).not.toBeNull();
});
