import { DAY_MS } from '@cybershield/core';
import { createHostClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { newcomer } from '../../../test/support/accounts';
import { sharedServer } from '../../../test/support/shared-server';
import { releaseInvitations } from './hold';

const server = await sharedServer();

it('gives a bulk invitation its 7 days from when it leaves', async () => {
  const { key } = await server.organisation();
  const person = newcomer();
  await createHostClient({ server: server.url, apiKey: key.secret }).members.invite(person);
  server.wait(8 * DAY_MS);
  const [{ token }] = await server.mailTo(person.email);
  const inspect = async () =>
    (await server.visitor().post('/auth/inspect-invitation', { token })).outcome;
  server.wait(6 * DAY_MS);
  expect(await inspect()).toMatch(/^200/);
  server.wait(2 * DAY_MS);
  expect(await inspect()).toMatch('LINK_EXPIRED');
});

it('sends no queued invitation to a leaver, until they are reactivated', async () => {
  const org = await server.organisation();
  const admin = await org.leader();
  const person = newcomer();
  const { members } = createHostClient({ server: server.url, apiKey: org.key.secret });
  const { id } = await members.invite(person);
  await members.deactivate(id);
  expect(await server.mailTo(person.email)).toEqual([]);
  await releaseInvitations(server.deps);
  expect(await server.mailTo(person.email)).toEqual([]);
  await admin.act('reactivate', [id]);
  await releaseInvitations(server.deps);
  const mail = await server.mailTo(person.email);
  expect(mail).toHaveLength(1);
  const reply = await server.visitor().post('/auth/inspect-invitation', { token: mail[0].token });
  expect(reply.status).toBe(200);
});
