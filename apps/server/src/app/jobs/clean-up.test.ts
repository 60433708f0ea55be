import { DAY_MS, MINUTE_MS, WEEK_MS } from '@cybershield/core';
import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { forReports } from '../../platform/deps';
import { newcomer } from '../../../test/support/accounts';
import { startServer, type TestServer } from '../../../test/support/server';
import { reading } from '../../platform/files/attach';
import { keptReleases, tablesOf, unpackFixture } from '../../../test/support/releases/fixtures';
import { newInstallation } from '../../../test/support/releases/folders';
import { cleanUp, ROWS_PER_COMMIT } from './clean-up';

async function start(options?: Parameters<typeof startServer>[0]) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

async function cleanUpAfter(server: TestServer, ms: number) {
  server.wait(ms);
  await cleanUp(forReports(server.deps, 'jobs'));
}

const countOf = async ({ deps }: TestServer, rows: string) =>
  (await deps.database.orm.get<{ n: number }>(sql.raw(`select count(*) n from ${rows}`))).n;

it('in time empties what is passing, and touches no other table', async () => {
  const { path, database } = newInstallation();
  const known = unpackFixture(keptReleases().at(-1)!, database);
  const server = await start({ dataDir: path, env: { SECRET_KEY: known.secretKey } });
  const emptied = [
    ...['rate_limits', 'sessions', 'links', 'lti_logins', 'lti_events', 'webhook_messages'],
    ...['lane_pauses', 'card_sessions', 'invitations where used_at', 'lti_keys where withdrawn_at'],
    ...["outbox where status <> 'queued'", "checkouts where status not in ('open', 'processing')"],
  ];
  const thinned = emptied.map((rows) => rows.split(' ')[0]);
  const kept = [
    ...(await reading(database, tablesOf)).filter((table) => !thinned.includes(table)),
    ...["outbox where status = 'queued'", 'lti_keys where withdrawn_at is null'],
  ];
  const counts = async (list: string[]) =>
    Object.fromEntries(await Promise.all(list.map(async (x) => [x, await countOf(server, x)])));

  const before = await counts(kept);
  await cleanUpAfter(server, known.now + 400 * DAY_MS - server.deps.clock());
  expect(await counts(kept)).toEqual(before);
  expect(await counts(emptied)).toEqual(Object.fromEntries(emptied.map((rows) => [rows, 0])));
});

it('keeps mail and invitations 30 days, and the invitation that can be sent again', async () => {
  const server = await start();
  const { post } = server.visitor();
  const form = newcomer({ password: 'heron pebble saffron' });
  const resend = async () => {
    await post('/auth/resend-verification', { email: form.email });
    return (await server.mailTo(form.email))[0]!.token;
  };
  await (await (await server.organisation()).leader()).post('/members', form);
  server.wait(MINUTE_MS);
  await resend();
  const left = () => Promise.all(['outbox', 'invitations'].map((rows) => countOf(server, rows)));

  await cleanUpAfter(server, 29 * DAY_MS);
  expect(await left()).toEqual([2, 2]);
  await cleanUpAfter(server, WEEK_MS);
  expect(await left()).toEqual([0, 2]);
  await cleanUpAfter(server, 2 * DAY_MS);
  expect(await left()).toEqual([0, 1]);
  const offer = await post('/auth/inspect-invitation', { token: await resend() });
  expect(offer.body.password).toBe('temporary');
});

it('works through a backlog, passing over what is still in use', async () => {
  const server = await start();
  const total = ROWS_PER_COMMIT * 5;
  await server.deps.database.orm.run(sql`
    with recursive n(i) as (select 1 union all select i + 1 from n where i < ${total})
    insert into rate_limits (subject, address, count, resets_at)
    select i, '', 1, iif(i % 2, 0, ${server.deps.clock() + DAY_MS}) from n`);
  await cleanUp(server.deps, AbortSignal.abort());
  expect(await countOf(server, 'rate_limits')).toBe(total);
  await cleanUpAfter(server, 0);
  expect(await countOf(server, 'rate_limits where resets_at = 0')).toBe(0);
  expect(await countOf(server, 'rate_limits')).toBe(total / 2);
});
