import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { listen } from '../http/listen';
import { startServer } from '../../../test/support/server';

const METRICS_TOKEN = 'a-token-for-the-scraper-of-metrics';

async function open() {
  const server = await startServer({ env: { METRICS_TOKEN, LOG_LEVEL: 'silent' } });
  onTestFinished(() => server.stop());
  const get = (path: string, token = '') =>
    fetch(server.url + path, { headers: { Authorization: `Bearer ${token}` } });
  return { server, get };
}

it('gives metrics only for the token, by route and never by path', async () => {
  const { get } = await open();
  await get('/certificates/a-secret-in-the-path');
  expect((await get('/metrics')).status).toBe(401);
  expect((await get('/metrics', `${METRICS_TOKEN}x`)).status).toBe(401);

  const text = await (await get('/metrics', METRICS_TOKEN)).text();
  expect(text).toContain(
    'requests_total{method="GET",route="/certificates/:token",status="404"} 1',
  );
  expect(text).toMatch(/^cybershield_disk_free_bytes [1-9]/m);
  expect(text).toMatch(/^nodejs_eventloop_lag_max_seconds /m);
  expect(text).not.toContain('a-secret-in-the-path');
});

it('on a full disk says so, acknowledges nothing unsaved, still reads, and heals', async () => {
  const { server, get } = await open();
  const { orm } = server.deps.database;
  const organisation = await server.organisation();
  const learner = organisation.learner();
  const lesson = learner.inModule('introduction');
  const last = await lesson.allButLast();
  const token = await learner.getToken();

  // A cap on its size makes SQLite fail as it does on a full disk, and this makes a pass need room.
  await orm.run(sql`create trigger needs_room after insert on audit_events
    begin insert into facts values (random(), zeroblob(1000000)); end`);
  await orm.run(sql`pragma max_page_count = 1`);
  const answer = () =>
    fetch(`${server.url}/api/v1/me/courses/cybershield-basics/modules/introduction/actions`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify({ cycle: 1, action: { ...last, id: randomUUID() } }),
    });
  const refused = await answer();
  expect([refused.status, refused.headers.get('Retry-After')]).toEqual([503, '10']);
  expect(await refused.json()).toMatchObject({ error: { code: 'STORAGE_FULL' } });
  expect((await lesson.state()).completedAt).toBeNull();

  await orm.run(sql`pragma max_page_count = 1000000`);
  expect((await answer()).status).toBe(200);
  expect((await lesson.state()).completedAt).not.toBeNull();
  expect((await get('/readyz')).status).toBe(200);
});

it('is not ready while it cannot write, or once it is stopping', async () => {
  const { server, get } = await open();
  await server.deps.database.orm.run(sql`pragma query_only = true`);
  expect(await (await get('/readyz')).json()).toMatchObject({ error: { code: 'STORAGE_FULL' } });
  server.wait(1000);
  expect((await get('/readyz')).status).toBe(200);
  server.deps.stopping.abort();
  expect(await (await get('/readyz')).json()).toMatchObject({ error: { code: 'SHUTTING_DOWN' } });
  expect((await get('/healthz')).status).toBe(200);
});

it('finishes a request that is under way when told to stop, and takes no more', async () => {
  let closing: Promise<void> | undefined;
  const listener = await listen(
    async () => {
      closing = listener.close();
      await expect(fetch(url)).rejects.toThrow();
      return new Response('finished');
    },
    0,
    '127.0.0.1',
  );
  const url = `http://127.0.0.1:${(listener.server.address() as { port: number }).port}`;
  expect(await (await fetch(url)).text()).toBe('finished');
  await closing;
});
