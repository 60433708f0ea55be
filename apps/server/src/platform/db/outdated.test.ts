import { expect, it, onTestFinished, vi } from 'vitest';
import { readSettings } from '../config/settings';
import { openDeps } from '../../app/open-deps';
import { serve } from '../../app/serve';
import { DIST, freePort } from '../../../test/support/scratch';
import { startServer } from '../../../test/support/server';
import {
  column,
  laterRelease,
  MIGRATIONS,
  newInstallation,
} from '../../../test/support/releases/folders';
import { openDatabase } from './database';
import { facts } from './tables';

async function migrateAsLaterRelease(url: string) {
  const said = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  await (await openDatabase({ url }, laterRelease('create table later (a)'))).close();
  said.mockRestore();
}

async function started() {
  const server = await startServer({ env: { LOG_LEVEL: 'silent' } });
  onTestFinished(() => server.stop());
  return server;
}

it('saves nothing by any path once a newer release has migrated the database', async () => {
  const { deps } = await started();
  const { orm, write, reportsOrmFor } = deps.database;
  await migrateAsLaterRelease(deps.settings.databaseUrl);
  const fact = (name: string) => ({ name, value: 'late' });
  const outcomes = await Promise.allSettled([
    write([orm.insert(facts).values(fact('one'))]),
    write([orm.insert(facts).values(fact('sharing its commit'))]),
    orm.insert(facts).values(fact('alone')).returning(),
    reportsOrmFor('jobs').insert(facts).values(fact('from a job')),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
  expect(await orm.select().from(facts)).not.toContainEqual(
    expect.objectContaining({ value: 'late' }),
  );
});

it.each(['/readyz', 'a write'])('refuses every request from %s onwards', async (first) => {
  const server = await started();
  const { key } = await server.organisation();
  const statusOf = async (path: string) => (await fetch(server.url + path)).status;
  expect(await statusOf('/readyz')).toBe(200);
  await migrateAsLaterRelease(server.deps.settings.databaseUrl);

  if (first === '/readyz') expect(await statusOf(first)).toBe(503);
  const { status, body } = await server
    .visitor({ Authorization: `Bearer ${key.secret}` })
    .post('/learner-tokens', { externalId: 'ada', name: 'Ada Reid' });
  expect([status, body.error?.code]).toEqual([503, 'SHUTTING_DOWN']);
  const paths = ['/readyz', '/healthz', '/api/v1/courses'];
  expect(await Promise.all(paths.map(statusOf))).toEqual([503, 503, 503]);
});

it('notices while idle, and stops with a failing exit code', async () => {
  const { env } = newInstallation({ PORT: String(await freePort()), LOG_LEVEL: 'silent' });
  const deps = await openDeps(readSettings(env), DIST);
  const closing = vi.spyOn(deps.database, 'close');
  onTestFinished(await serve(deps, 0));
  onTestFinished(() => void (process.exitCode = undefined));
  await migrateAsLaterRelease(deps.settings.databaseUrl);
  await vi.waitFor(() => expect(closing).toHaveBeenCalled(), 10_000);
  expect(process.exitCode).toBe(1);
  await expect(fetch(`http://127.0.0.1:${env.PORT}/readyz`)).rejects.toThrow();
});

it("refuses the write by which release 0.1.0's /readyz says that it is ready", async () => {
  const { database, settings } = newInstallation();
  await (await openDatabase({ url: settings.databaseUrl }, MIGRATIONS)).close();
  await expect(column(database, "insert into facts values ('last-ready', '1')")).rejects.toThrow(
    /newer release/,
  );
});
