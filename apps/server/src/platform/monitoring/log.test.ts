import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { captureLog } from '../../../test/support/log';
import { sharedServer } from '../../../test/support/shared-server';
import { openLog } from './log';

const { deps, url } = await sharedServer();

it('gives the reason why a query failed, and none of its values', async () => {
  const lines: string[] = [];
  const log = openLog(deps.settings, { write: (line) => lines.push(line) });
  const failure: unknown = await deps.database.orm
    .run(sql`select * from missing where token = ${'hush'}`)
    .catch((error: unknown) => error);
  expect(String(failure)).toContain('hush');

  log.error({ err: failure }, 'job failed');
  log.error({ err: new Error('Wrapped', { cause: failure }) }, 'job failed');
  expect(lines).toEqual(Array(2).fill(expect.stringContaining('no such table: missing')));
  expect(lines.join()).not.toContain('hush');
});

it("gives each line its request's id, and nothing from its address, headers or body", async () => {
  const lines = captureLog(deps.log);
  const headers = { Authorization: 'Bearer hush', Cookie: 'cybershield.session_token=hush' };
  const body = JSON.stringify({ email: 'hush@staff.example', password: 'hush' });
  for (const [path, init] of [
    ['/api/v1/auth/sign-in', { method: 'POST', body }],
    ['/api/v1/members/hush?search=hush', {}],
    ['/api/v1/hush', {}],
    ['/reset-password?token=hush', {}],
    ['/lti/launch', { method: 'POST', body: 'state=hush&id_token=hush' }],
    ['/lti/register?invitation=hush&registration_token=hush', {}],
  ] as const) {
    const reply = await fetch(url + path, { ...init, headers });
    await reply.text();
    const logged = lines.splice(0);
    const ids = new Set(logged.map((line) => JSON.parse(line).requestId));
    expect([...ids], path).toEqual([reply.headers.get('X-Request-Id')]);
    expect(logged.join(), path).not.toContain('hush');
  }
});
