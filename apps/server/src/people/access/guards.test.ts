import { MINUTE_MS } from '@cybershield/core';
import { createLearnerClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { revokeApiKey } from '../api-keys/operations';
import { createApp } from '../../app/app';
import { OPERATOR } from '../../platform/audit/record';
import { requireDeclaredRoutes } from '../../platform/http/mount';
import { deactivateMember } from '../members/status';
import { allowOrigin } from '../organisations/operations';
import { refusal } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import { changeSubscription } from '../../billing/subscriptions/manual';

const server = await sharedServer();
const holding = (token: string) =>
  createLearnerClient({ server: server.url, getToken: () => token });

it('does not start with a route that declares no access', () => {
  const app = createApp(server.deps).get('/stray', (c) => c.text('Open to all'));
  expect(() => requireDeclaredRoutes(app)).toThrow('GET /stray declares no access');
});

it('expires a token after 15 minutes, and the client renews it unnoticed', async () => {
  const learner = (await server.organisation()).learner();
  const fixed = holding(await learner.getToken());
  await learner.client.getProgress();
  server.wait(14 * MINUTE_MS);
  expect(await refusal(fixed.getProgress())).toBe('accepted');
  server.wait(60_000);
  expect(await refusal(fixed.getProgress())).toBe('401 TOKEN_EXPIRED');
  expect(await refusal(learner.client.getProgress())).toBe('accepted');
});

it('refuses an altered token, and warns about an API key used as one', async () => {
  const org = await server.organisation();
  const [mine, theirs] = [await org.learner().getToken(), await org.learner().getToken()];
  const spliced = `${theirs.split('.')[0]}.${mine.split('.')[1]}`;
  for (const token of [spliced, mine.slice(0, -1), `${mine}.x`, '.']) {
    expect(await refusal(holding(token).getProgress())).toBe('401 TOKEN_INVALID');
  }
  expect(await refusal(holding(org.key.secret).getProgress())).toBe('401 KEY_EXPOSED');
});

it('stops a live token at once when its member or its key is withdrawn', async () => {
  const org = await server.organisation();
  const [leaver, stayer] = [org.learner(), org.learner()];
  const [left, stayed] = [holding(await leaver.getToken()), holding(await stayer.getToken())];
  await deactivateMember(server.deps, OPERATOR, await org.memberOf(leaver));
  expect(await refusal(left.getProgress())).toBe('403 MEMBER_DEACTIVATED');
  expect(await refusal(stayed.getProgress())).toBe('accepted');
  await revokeApiKey(server.deps, OPERATOR, org.id, org.key.id);
  expect(await refusal(stayed.getProgress())).toBe('401 KEY_REVOKED');
  expect(await refusal(stayer.getToken())).toBe('401 KEY_REVOKED');
});

it('gives an origin that is not allowed a 403 that its page can read', async () => {
  const [org, other] = [await server.organisation(), await server.organisation()];
  await allowOrigin(server.deps, OPERATOR, org.id, 'https://ours.example');
  await allowOrigin(server.deps, OPERATOR, other.id, 'https://theirs.example');
  const Authorization = `Bearer ${await org.learner().getToken()}`;
  const from = (Origin: string) =>
    fetch(`${server.url}/api/v1/me/progress`, { headers: { Authorization, Origin } });

  expect((await from('https://ours.example')).status).toBe(200);
  expect((await from('https://training.example')).status).toBe(200);
  for (const origin of ['https://theirs.example', 'http://ours.example', 'null']) {
    const reply = await from(origin);
    expect(reply.status).toBe(403);
    expect(reply.headers.get('Access-Control-Allow-Origin')).toBe('*');
    expect(await reply.json()).toMatchObject({ error: { code: 'ORIGIN_NOT_ALLOWED' } });
  }
});

it('stops courses when a subscription lapses, and restores everything on renewal', async () => {
  const org = await server.organisation();
  const learner = org.learner();
  await learner.inModule('introduction').pass();
  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: server.deps.clock() });
  expect(await refusal(learner.client.getProgress())).toBe('403 SUBSCRIPTION_LAPSED');
  expect(await refusal(org.learner().getToken())).toBe('403 SUBSCRIPTION_LAPSED');
  expect(await refusal(org.learner(learner.person).client.listCertificates())).toBe('accepted');
  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: null });
  expect((await learner.client.getProgress()).courses[0]?.completedModules).toBe(1);
});
