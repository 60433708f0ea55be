import type { ServerResponse } from 'node:http';
import { DAY_MS } from '@cybershield/core';
import { verifyWebhook } from '@cybershield/sdk';
import { Webhook } from 'standardwebhooks';
import { expect, it, vi } from 'vitest';
import { refusal } from '../../../test/support/api';
import type { Received } from '../../../test/support/receiver';
import { serverWithReceiver } from '../../../test/support/webhooks';
import { deliverDue } from '../../../test/support/deliver';

const { server, receiver, listening } = await serverWithReceiver();

/** Both verifiers read the time as they are called, and the server's clock has been moved on. */
function atServerTime<Result>(verify: () => Result): Result {
  const time = server.deps.clock();
  const now = vi.spyOn(Date, 'now').mockReturnValue(time);
  try {
    return verify();
  } finally {
    now.mockRestore();
  }
}
const verified = (secret: string, { body, headers }: Received) =>
  atServerTime(() => new Webhook(secret).verify(body, headers as Record<string, string>));
const bySdk = (secret: string, request: Received) =>
  atServerTime(() => verifyWebhook({ ...request, secret }));

it('signs so that standardwebhooks and the SDK accept it, and neither accepts a forgery', async () => {
  const { org, inbox, secret } = await listening();
  await org.learner({ name: 'Łukasz "Ŵ" 李' }).getToken();
  await deliverDue(server.deps);
  const request = inbox.received[0]!;
  const event = { type: 'member.created', data: { member: { name: 'Łukasz "Ŵ" 李' } } };
  expect(verified(secret, request)).toMatchObject(event);
  const id = request.headers['webhook-id'];
  expect(await bySdk(secret, request)).toMatchObject({ ...event, id });

  const forged = { ...request, body: request.body.replace('employee', 'admin') };
  expect(() => verified(secret, forged)).toThrow();
  expect(await refusal(bySdk(secret, forged))).toBe('400 WEBHOOK_INVALID');
});

it('arrives after its receiver was down, and again under the same id on replay', async () => {
  const { org, admin, path, inbox, log, secret } = await listening();
  await receiver.stop();
  await org.learner().getToken();
  await deliverDue(server.deps);
  const [waiting] = await log('?show=problems');
  expect(waiting).toMatchObject({
    status: 'waiting',
    attempts: 1,
    error: expect.stringContaining('ECONNREFUSED'),
  });

  await receiver.start();
  server.wait(11_000);
  await deliverDue(server.deps);
  expect(verified(secret, inbox.received[0]!)).toMatchObject({ type: 'member.created' });
  expect(await log()).toMatchObject([{ status: 'delivered', answered: 200, error: null }]);

  await admin.post(`${path}/replays`, { messageId: waiting.id });
  await deliverDue(server.deps);
  expect(inbox.received.map(({ headers, body }) => [headers['webhook-id'], body])).toEqual([
    [waiting.id, waiting.body],
    [waiting.id, waiting.body],
  ]);
});

it('replays all that are failing without waiting out their pause', async () => {
  const { org, admin, path, inbox, collect } = await listening((reply) =>
    reply.writeHead(500).end(),
  );
  await Promise.all([org.learner().getToken(), org.learner().getToken()]);
  await collect();
  expect((await admin.get('/organisation/webhooks')).body.webhooks[0].failing).toBe(2);
  inbox.answer = (reply) => reply.writeHead(204).end();
  expect((await admin.post(`${path}/replays`)).body).toEqual({ replayed: 2 });
  expect(await collect()).toHaveLength(2);
  expect((await admin.get('/organisation/webhooks')).body.webhooks[0].failing).toBe(0);
});

it('sends a receiver nothing for as long as its 429 asks, unless an admin insists', async () => {
  const busy = await listening((reply) => reply.writeHead(429, { 'Retry-After': '120' }).end());
  const other = await listening();
  const join = ({ org }: typeof busy) => org.learner().getToken();
  for (let count = 0; count < 6; count++) await join(busy);
  // Four are under way before the first answer comes.
  expect(await busy.collect()).toHaveLength(4);

  server.wait(60_000);
  await Promise.all([join(busy), join(other)]);
  expect([await busy.collect(), (await other.collect()).length]).toEqual([[], 1]);
  const [latest] = await busy.log();
  expect(Date.parse(latest.nextTryAt)).toBeGreaterThan(server.deps.clock());

  server.wait(60_000);
  expect(await busy.collect()).toHaveLength(4);
  busy.inbox.answer = (reply) => reply.end();
  await busy.admin.post(`${busy.path}/replays`);
  expect(await busy.collect()).toHaveLength(7);
});

it.each<[string, (reply: ServerResponse) => void, object]>([
  [
    'redirects',
    (reply) => reply.writeHead(307, { Location: '/0' }).end(),
    { status: 'failed', error: expect.stringContaining('redirect') },
  ],
  ['never ends its answer', (reply) => reply.write('x'.repeat(65_536)), { status: 'delivered' }],
  ['refuses', (reply) => reply.writeHead(401).end(), { status: 'failed', answered: 401 }],
])('logs a test event to a receiver that %s', async (_, answer, logged) => {
  const { admin, path, collect, log } = await listening(answer);
  await admin.post(`${path}/test`);
  expect(await collect()).toMatchObject([{ type: 'webhook.test' }]);
  expect(await log()).toMatchObject([logged]);
  expect(await log('?show=problems')).toEqual([]);
});

it('lets a receiver that hangs delay nobody else', async () => {
  const [slow, quick] = [await listening(() => undefined), await listening()];
  for (const { admin, path } of [slow, quick]) await admin.post(`${path}/test`);
  await deliverDue(server.deps);
  const [[late], [prompt]] = [await slow.log(), await quick.log()];
  expect(late).toMatchObject({ status: 'failed', error: expect.stringContaining('took over') });
  expect([prompt.status, prompt.triedAt < late.triedAt]).toEqual(['delivered', true]);
});

it('turns itself off at 410 Gone, and replays nothing while off', async () => {
  const { org, admin, path, collect } = await listening((reply) => reply.writeHead(410).end());
  await org.learner().getToken();
  await collect();
  expect((await admin.get('/organisation/webhooks')).body.webhooks).toMatchObject([
    { isEnabled: false },
  ]);
  expect((await admin.post(`${path}/replays`)).outcome).toBe('400 INVALID_REQUEST');
});

it('refuses a private address when it is typed, and a name that leads to one when it is called', async () => {
  const { admin, path, log, inbox } = await listening();
  const change = async (url: string) => (await admin.call('PATCH', path, { url })).outcome;
  const { port } = new URL(receiver.origin);
  for (const url of [
    `https://127.0.0.1:${port}/`,
    `https://localhost:${port}/`,
    'http://hooks.invalid/',
    'hooks.invalid',
  ]) {
    expect(await change(url), url).toBe('400 INVALID_REQUEST');
  }
  expect(await change(`https://hooks.invalid:${port}/`)).toBe('200');
  await admin.post(`${path}/test`);
  await deliverDue(server.deps);
  expect(await log()).toMatchObject([
    { error: expect.stringContaining('not a public HTTPS address') },
  ]);
  expect(inbox.received).toEqual([]);
});

it('signs with the old secret too for a day after it is replaced', async () => {
  const { org, admin, path, inbox, secret: old } = await listening();
  const { secret } = (await admin.post(`${path}/secret`)).body;
  await org.learner().getToken();
  await deliverDue(server.deps);
  for (const each of [old, secret]) await bySdk(each, inbox.received[0]!);

  server.wait(DAY_MS);
  await org.learner().getToken();
  await deliverDue(server.deps);
  const outcome = (each: string) => refusal(bySdk(each, inbox.received[1]!));
  expect([await outcome(old), await outcome(secret)]).toEqual(['400 WEBHOOK_INVALID', 'accepted']);
});
