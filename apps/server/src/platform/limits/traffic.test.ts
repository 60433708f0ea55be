import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { createClient } from '@libsql/client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startServer, type TestServer } from '../../../test/support/server';

async function serverWith(env: Record<string, string>) {
  const server = await startServer({ env: { LOG_LEVEL: 'silent', ...env } });
  onTestFinished(() => server.stop());
  return server;
}

async function outcomeOf(replying: Promise<Response>) {
  const reply = await replying;
  const { error } = (await reply.json()) as { error?: { code: string } };
  const wait = Number(reply.headers.get('Retry-After')) > 0 ? 'with a wait' : '';
  return [reply.status, error?.code, wait].filter(Boolean).join(' ');
}

const callWith = (server: TestServer, token: string) => (path: string, body?: object) =>
  outcomeOf(
    fetch(`${server.url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${token}` },
      body: body && JSON.stringify(body),
    }),
  );

async function inTurn(times: number, call: () => Promise<string>) {
  const outcomes = [];
  while (outcomes.length < times) outcomes.push(await call());
  return outcomes;
}

const LIMITED = '429 RATE_LIMITED with a wait';

it('stops a person, an organisation and an address at their rates, and nobody else', async () => {
  const server = await serverWith({
    ...{ RATE_PER_PERSON: '2', RATE_PER_ORGANISATION: '5', RATE_PER_ADDRESS: '1' },
  });
  const [loud, quiet] = [await server.organisation(), await server.organisation()];
  const progressOf = async (organisation: typeof loud) => {
    const call = callWith(server, await organisation.learner().getToken());
    return () => call('/me/progress');
  };
  const [first, second] = [await progressOf(loud), await progressOf(loud)];
  expect(await inTurn(3, first)).toEqual(['200', '200', LIMITED]);
  expect(await inTurn(2, second)).toEqual(['200', LIMITED]);
  expect(await inTurn(2, () => callWith(server, '')('/courses'))).toEqual(['200', LIMITED]);
  expect(await (await progressOf(quiet))()).toBe('200');
  expect(await outcomeOf(fetch(`${server.url}/healthz`))).toBe('200');
});

it('gives an organisation only its share, refuses overload at once, and recovers', async () => {
  const server = await serverWith({ REQUESTS_AT_ONCE: '5' });
  const calls = [];
  while (calls.length < 3) calls.push(callWith(server, (await server.organisation()).key.secret));
  let people = 0;
  const [a, b, c] = calls.map(
    (call) => () => call('/learner-tokens', { externalId: `p${(people += 1)}`, name: 'Ada Reid' }),
  ) as [() => Promise<string>, () => Promise<string>, () => Promise<string>];
  for (const join of [a, b, c]) await join();

  // While the database is locked, each newcomer holds a place.
  const outsider = createClient({ url: server.deps.settings.databaseUrl });
  onTestFinished(() => outsider.close());
  const lock = await outsider.transaction('write');
  const writing = vi.spyOn(server.deps.database, 'write');
  const held: Promise<string>[] = [];
  async function hold(...joins: (typeof a)[]) {
    held.push(...joins.map((join) => join()));
    await vi.waitFor(() => expect(writing).toHaveBeenCalledTimes(held.length), 8000);
  }
  await hold(a, a);
  expect(await a()).toBe(LIMITED);
  await hold(b, b, c);
  expect(await c()).toBe('503 OVERLOADED with a wait');
  expect(await outcomeOf(fetch(`${server.url}/healthz`))).toBe('200');

  await lock.rollback();
  expect(await Promise.all(held)).toEqual(Array(5).fill('200'));
  expect(await a()).toBe('200');
});

it.each(['/api/v1/auth/sign-in', '/lti/launch', '/stripe/webhook'])(
  'times out a body that never ends at %s, which holds no place meanwhile',
  async (path) => {
    const server = await serverWith({ REQUEST_SECONDS: '1', REQUESTS_AT_ONCE: '1' });
    const slow = request(server.url + path, { method: 'POST' });
    slow.on('error', () => undefined).write('{"email":');
    const [reply] = (await once(slow, 'response')) as [IncomingMessage];
    expect(reply.statusCode).toBe(503);
    expect((await reply.toArray()).join('')).toContain('TIMED_OUT');
    expect(server.deps.traffic.underWay()).toBe(0);
    slow.destroy();
  },
);

it("limits an address's wrong credentials, and still serves its good requests", async () => {
  const METRICS_TOKEN = 'a-token-for-the-scraper-of-metrics';
  const server = await serverWith({ RATE_OF_REFUSALS: '2', TRUSTED_PROXIES: '1', METRICS_TOKEN });
  const organisation = await server.organisation();
  const expired = await organisation.learner().getToken();
  server.wait(24 * 3_600_000);
  const good = await organisation.learner().getToken();
  const from = (address: string, path: string, token: string) => () => {
    const headers = {
      'X-Forwarded-For': address,
      ...(token && { Authorization: `Bearer ${token}` }),
    };
    return outcomeOf(fetch(server.url + path, { headers }));
  };
  const [office, progress] = ['2001:db8::1', '/api/v1/me/progress'];
  for (const [path, token, refusal] of [
    ['/api/v1/members', 'wrong', '401 KEY_INVALID'],
    [progress, 'wrong', '401 TOKEN_INVALID'],
    ['/api/v1/members', '', '401 SIGN_IN_REQUIRED'],
  ] as const) {
    expect(await inTurn(3, from(office, path, token))).toEqual([refusal, refusal, LIMITED]);
    expect(await from('2001:db8::2', path, token)()).toBe(LIMITED);
    expect(await from('192.0.2.1', path, token)()).toBe(refusal);
  }
  expect(await from(office, '/metrics', 'wrong')()).toBe(LIMITED);
  expect(await from(office, progress, good)()).toBe('200');
  expect(await from(office, '/api/v1/members', organisation.key.secret)()).toBe('200');
  // The player renews its token only when it is told this.
  expect(await inTurn(3, from(office, progress, expired))).toEqual(
    Array(3).fill('401 TOKEN_EXPIRED'),
  );
});

it('limits the refusals of a real credential too, apart from good requests', async () => {
  const server = await serverWith({ RATE_PER_ADDRESS: '1' });
  const call = callWith(server, await (await server.organisation()).learner().getToken());
  server.wait(24 * 3_600_000);
  expect(await inTurn(2, () => call('/me/progress'))).toEqual(['401 TOKEN_EXPIRED', LIMITED]);
  expect(await call('/courses')).toBe('200');
});

it("keeps one address's credentials from filling every place while they are checked", async () => {
  const server = await serverWith({ REQUESTS_AT_ONCE: '5' });
  const call = callWith(server, 'wrong');
  let answer: (found: null) => void = () => undefined;
  const answering = new Promise<null>((resolve) => (answer = resolve));
  vi.spyOn(server.deps.database, 'find').mockReturnValue(answering);
  let arrived = 0;
  server.http.on('request', () => (arrived += 1));
  const calls = Array.from({ length: 8 }, () => call('/members'));
  await vi.waitFor(() => expect(arrived).toBe(8), 8000);
  expect(server.deps.traffic.underWay()).toBe(2);
  answer(null);
  expect(await Promise.all(calls)).toEqual(Array(8).fill('401 KEY_INVALID'));
});

it.each([
  ['one address a fifth of the connections', '0', 2],
  ['a trusted proxy all the connections', '1', 10],
])('allows %s, and closes idle ones to make room', async (_, TRUSTED_PROXIES, most) => {
  const server = await serverWith({ CONNECTIONS_AT_ONCE: '10', TRUSTED_PROXIES });
  async function open() {
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
    onTestFinished(() => void socket.destroy());
    await Promise.all([once(socket, 'connect'), once(server.http, 'connection')]);
    return socket.on('error', () => undefined).resume();
  }
  const sockets = [];
  while (sockets.length <= most) sockets.push(await open());
  const [oldest, ...rest] = sockets;
  await vi.waitFor(() => expect(oldest!.closed).toBe(true), 8000);

  // Each now has a request under way, so there is no room to make.
  for (const socket of rest) {
    socket.write('POST /api/v1/auth/sign-in HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n');
    await once(server.http, 'request');
  }
  const surplus = await open();
  await vi.waitFor(() => expect(surplus.closed).toBe(true), 8000);
  expect(rest.filter(({ closed }) => closed)).toEqual([]);

  rest[0]!.write('{"a":"b"}');
  await once(rest[0]!, 'data');
  expect(await outcomeOf(fetch(`${server.url}/healthz`))).toBe('200');
});
