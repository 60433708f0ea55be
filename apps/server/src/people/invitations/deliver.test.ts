import { DAY_MS } from '@cybershield/core';
import { createHostClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { newcomer } from '../../../test/support/accounts';
import { sharedServer } from '../../../test/support/shared-server';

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
