import { lessonActions, quizActions, type ActionDraft } from '@cybershield/core';
import { createPreviewClient } from '@cybershield/sdk';
import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { BASICS, findModule, refusal } from '../../../test/support/api';
import { startServer } from '../../../test/support/server';
import { sharedServer } from '../../../test/support/shared-server';
import { PREVIEW_REQUESTS_PER_MINUTE } from './routes';

const server = await sharedServer();
const preview = createPreviewClient({ server: server.url });
const open = { id: 'opening-it', type: 'open' } as const;

it('plays a free module to a pass, and writes nothing', async () => {
  const rowsChanged = () => server.deps.database.orm.get(sql`select total_changes()`);
  const before = await rowsChanged();
  const { module } = findModule('introduction');
  let reply = await preview.act(BASICS, module.id, { action: open });
  const send = async (draft: ActionDraft) => {
    const action = { ...draft, id: crypto.randomUUID() };
    reply = await preview.act(BASICS, module.id, { saved: reply.saved, action });
  };
  for (const draft of lessonActions(module, 'unavailable')) await send(draft);
  await send({ type: 'start-quiz' });
  for (const draft of quizActions(module, reply.state.attempt!)) await send(draft);
  expect(reply.result.quiz?.passed).toBe(true);
  expect(await rowsChanged()).toEqual(before);
});

it('opens no other module', async () => {
  expect(await refusal(preview.getModule(BASICS, 'recognizing-threats'))).toBe('accepted');
  expect(await refusal(preview.getModule(BASICS, 'phishing'))).toBe('401 SIGN_IN_REQUIRED');
  expect(await refusal(preview.act(BASICS, 'phishing', { action: open }))).toBe(
    '401 SIGN_IN_REQUIRED',
  );
});

it('refuses a state that is altered, from another module, or really a token', async () => {
  const { saved } = await preview.act(BASICS, 'recognizing-threats', { action: open });
  const token = await (await server.organisation()).learner().getToken();
  for (const wrong of [saved, `x${saved}`, token, '']) {
    const reply = preview.act(BASICS, 'introduction', { saved: wrong, action: open });
    expect(await refusal(reply)).toBe('400 PREVIEW_STATE_INVALID');
  }
});

it.each([
  ['0', 429],
  ['1', 404],
])('limits each address, believing %s proxies about it', async (TRUSTED_PROXIES, fromAnother) => {
  const own = await startServer({ env: { TRUSTED_PROXIES } });
  onTestFinished(() => own.stop());
  const ask = async (forwarded: string) => {
    const headers = { 'X-Forwarded-For': forwarded };
    const reply = await fetch(`${own.url}/api/v1/preview/courses/none/modules/none`, { headers });
    await reply.text();
    return reply;
  };
  for (let count = 0; count < PREVIEW_REQUESTS_PER_MINUTE; count += 1) {
    expect((await ask(`198.51.100.${count % 200}, 192.0.2.1`)).status).toBe(404);
  }
  const refused = await ask('198.51.100.250, 192.0.2.1');
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect((await ask('192.0.2.2')).status).toBe(fromAnother);
});
