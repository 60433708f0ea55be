import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { startServer } from '../../../test/support/server';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const org = await server.organisation(1000);
const TOKENS = '/api/v1/learner-tokens';
const ACTIONS = `/api/v1/me/courses/${BASICS}/modules/introduction/actions`;
const secrets = { [TOKENS]: org.key.secret, [ACTIONS]: await org.learner().getToken() };

async function post(path: keyof typeof secrets, body: BodyInit) {
  const headers = { Authorization: `Bearer ${secrets[path]}` };
  const init = { method: 'POST', headers, body, duplex: 'half' };
  const reply = await fetch(server.url + path, init);
  return { status: reply.status, ...(await reply.json()).error };
}

const person = (fields: object) => JSON.stringify({ externalId: '1', name: 'Ada Reid', ...fields });

it.each([
  [TOKENS, '', /^body: Send a JSON object/],
  [TOKENS, '{"name":', /^body: Send a JSON object/],
  [TOKENS, Buffer.from(person({ name: 'Zoë' }), 'latin1'), /UTF-8/],
  [TOKENS, '[]', /^body: /],
  [TOKENS, 'null', /^body: /],
  [TOKENS, '{}', /^externalId: .*; name: /],
  [TOKENS, person({ externalId: ' ' }), /^externalId: /],
  [TOKENS, person({ name: 'A' }), /^name: .*at least 2 characters/],
  [TOKENS, person({ name: 'a'.repeat(101) }), /^name: .*100/],
  [TOKENS, person({ name: 'Ada\0Reid' }), /^name: /],
  [TOKENS, person({ name: 'Ada \ud800' }), /^name: /],
  [ACTIONS, '{"cycle":"1","action":{"id":"12345678","type":"open"}}', /^cycle: /],
  [ACTIONS, '{"cycle":1,"action":{"id":"12345678","type":"pass"}}', /^action.type: /],
  [ACTIONS, '{"cycle":1,"action":{"id":"12345678","type":"continue"}}', /^action.stepId: /],
  [ACTIONS, '['.repeat(30_000) + ']'.repeat(30_000), /^body: /],
] as const)('names the fault in body %#', async (path, body, message) => {
  expect(await post(path, body)).toEqual({
    status: 400,
    code: 'INVALID_REQUEST',
    message: expect.stringMatching(message),
    requestId: expect.any(String),
    timestamp: expect.stringMatching(/Z$/),
  });
});

it('reads a body that begins with a byte-order mark', async () => {
  expect(await post(TOKENS, `\uFEFF${person({})}`)).toEqual({ status: 200 });
});

it('states the limit for an oversized body, whether or not its length is declared', async () => {
  const body = person({ padding: 'x'.repeat(200_000) });
  for (const form of [body, new Blob([body]).stream()]) {
    expect(await post(TOKENS, form)).toMatchObject({
      status: 413,
      message: expect.stringContaining('65536'),
    });
  }
});

it('never answers 500, whatever the fields hold', async () => {
  const value = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('video', 'quiz', 1),
  );
  const type = fc.constantFrom('reveal', 'practise', 'continue', 'video-position', 'answer');
  const action = fc.record({ id: fc.uuid(), type, stepId: value, itemId: value, seconds: value });
  const bodies = fc.record(
    { externalId: value, name: value, email: value, cycle: fc.nat(2), action },
    { requiredKeys: ['name', 'externalId', 'cycle', 'action'] },
  );
  const property = fc.asyncProperty(bodies, async (body) => {
    expect((await post(TOKENS, JSON.stringify(body))).status).toBeLessThan(500);
    expect((await post(ACTIONS, JSON.stringify(body))).status).toBeLessThan(500);
  });
  await fc.assert(property, { seed: 2026, numRuns: 200 });
});

it('puts the security headers and the error format on an unknown address', async () => {
  const reply = await fetch(`${server.url}/api/v1/nothing`);
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
    'strict-transport-security': 'max-age=31536000',
    'x-content-type-options': 'nosniff',
    'x-request-id': (await reply.json()).error.requestId,
  });
});

it('fails its health check without detail when the database does not answer', async () => {
  const own = await startServer({ env: { LOG_LEVEL: 'silent' } });
  onTestFinished(() => own.stop());
  expect((await fetch(`${own.url}/healthz`)).status).toBe(200);
  await own.deps.database.close();
  const reply = await fetch(`${own.url}/healthz`);
  expect(reply.status).toBe(500);
  expect(await reply.text()).not.toMatch(/select|closed/i);
});
