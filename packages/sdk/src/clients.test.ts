import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createHostClient, createLearnerClient, type CyberShieldError } from './index';

const ADA = { externalId: '42', name: 'Ada Reid' };

/** A server that replies as no CyberShield server does. */
async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

it.each<[string, RequestListener, number]>([
  ['a dropped connection', (request) => request.destroy(), 502],
  ["a proxy's error page", (_, reply) => reply.writeHead(503).end('<h1>Down</h1>'), 503],
  ["another site's home page", (_, reply) => reply.end('<h1>Welcome</h1>'), 502],
])('turns %s into an error that a token route can pass on', async (_, listener, status) => {
  const host = createHostClient({ server: await serve(listener), apiKey: 'key' });
  const error = await host.createLearnerToken(ADA).catch((thrown: unknown) => thrown);
  const reply = (error as CyberShieldError).toResponse();
  expect(reply.status).toBe(status);
  expect(await reply.json()).toMatchObject({ error: { code: 'SERVER_UNREACHABLE' } });
});

it.each([undefined, ' '])('refuses the API key %j before any call', (apiKey) => {
  expect(() => createHostClient({ server: 'https://training.example', apiKey })).toThrow(/apiKey/);
});

it('renews a refused token once for all the calls that shared it', async () => {
  const server = await serve(({ headers }, reply) =>
    reply.writeHead(headers.authorization === 'Bearer fresh' ? 200 : 401).end('{"courses":[]}'),
  );
  const getToken = vi.fn(() => 'fresh').mockReturnValueOnce('stale');
  const learner = createLearnerClient({ server, getToken });
  const replies = await Promise.all([learner.getProgress(), learner.getProgress()]);
  expect(replies).toEqual([{ courses: [] }, { courses: [] }]);
  expect(getToken).toHaveBeenCalledTimes(2);
});

it("never repeats one learner's call with a token that names another", async () => {
  const [ada, tom] = ['ada', 'tom'].map(
    (subject) => `${Buffer.from(JSON.stringify({ subject })).toString('base64url')}.signature`,
  );
  const seen = new Set<unknown>();
  const server = await serve(({ headers }, reply) => {
    seen.add(headers.authorization);
    reply.writeHead(headers.authorization === `Bearer ${ada}` ? 401 : 200).end('{}');
  });
  const getToken = vi.fn(() => tom!).mockReturnValueOnce(ada!);
  const learner = createLearnerClient({ server, getToken });
  for (const call of [() => learner.giveName('Ada Reid'), learner.getProgress]) {
    await expect(call()).rejects.toMatchObject({ code: 'LEARNER_CHANGED', isTemporary: false });
  }
  expect([...seen]).toEqual([`Bearer ${ada}`]);
});

it('says what is wrong when getToken gives the whole reply instead of its token', async () => {
  const server = await serve((_, reply) => reply.end('{}'));
  const learner = createLearnerClient({ server, getToken: () => ({ token: 'a' }) as never });
  await expect(learner.getProgress()).rejects.toMatchObject({
    code: 'TOKEN_UNAVAILABLE',
    message: expect.stringContaining('"token" field'),
  });
});

it("carries the server's wait through a token route and a host's own getToken", async () => {
  const error = { code: 'OVERLOADED', message: 'Busy.', requestId: 'r1' };
  const server = await serve((_, reply) =>
    reply.writeHead(503, { 'Retry-After': 7 }).end(JSON.stringify({ error })),
  );
  const refusal = (await createHostClient({ server, apiKey: 'key' })
    .createLearnerToken(ADA)
    .catch((thrown: unknown) => thrown)) as CyberShieldError;
  expect(refusal).toMatchObject({ code: 'OVERLOADED', retryAfter: 7, isTemporary: true });
  expect(refusal.toResponse().headers.get('Retry-After')).toBe('7');

  const fromAnotherCopy = { ...refusal, message: refusal.message };
  const learner = createLearnerClient({ server, getToken: () => Promise.reject(fromAnotherCopy) });
  await expect(learner.getProgress()).rejects.toMatchObject({ code: 'OVERLOADED', retryAfter: 7 });
});

it('encodes a path, a query and a body, and sends them through a given fetch', async () => {
  const server = await serve((request, reply) => {
    const { method, url, headers } = request;
    void text(request).then((body) => reply.end(JSON.stringify({ method, url, headers, body })));
  });
  const ownFetch = vi.fn(fetch);
  const host = createHostClient({ server: `${server}/`, apiKey: 'key', fetch: ownFetch });
  expect(await host.members.reset('a/b ŵ', 'basics')).toMatchObject({
    method: 'POST',
    url: '/api/v1/members/a%2Fb%20%C5%B5/course-resets',
    headers: { authorization: 'Bearer key', 'content-type': 'application/json' },
    body: '{"courseId":"basics"}',
  });
  const query = { externalId: 'a&b', page: 0, after: undefined };
  expect(await host.members.list(query)).toMatchObject({
    url: '/api/v1/members?externalId=a%26b&page=0',
    body: '',
  });
  expect(ownFetch).toHaveBeenCalledTimes(2);
  expect(ownFetch.mock.lastCall?.[1]).toMatchObject({ credentials: 'omit' });
});
