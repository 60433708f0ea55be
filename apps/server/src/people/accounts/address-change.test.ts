import { WEEK_MS } from '@cybershield/core';
import { createHostClient } from '@cybershield/sdk';
import { inArray } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { newcomer, newEmail, PASSWORD } from '../../../test/support/accounts';
import { refusal } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import type { TestVisitor } from '../../../test/support/visitor';
import { auditEvents } from '../../platform/audit/tables';
import { findByEmail } from './find';

const server = await sharedServer();
const latestToken = async (email: string) => (await server.mailTo(email))[0]!.token;
const inspect = async (token: string) =>
  (await server.visitor().post('/auth/inspect-invitation', { token })).status;
const confirm = async (browser: Pick<TestVisitor, 'post'>, token: string) =>
  (await browser.post('/account/address/confirm', { token })).outcome;
const signIn = async (email: string) =>
  (await server.visitor().signIn({ email, password: PASSWORD })).status;

async function start() {
  const org = await server.organisation();
  const admin = await org.leader();
  const { members } = createHostClient({ server: server.url, apiKey: org.key.secret });
  const propose = (id: string, email: string) =>
    admin.call('PUT', `/members/${id}/proposed-address`, { email });
  return { org, admin, members, propose };
}

it('changes at once for someone who was only invited, whose older links die', async () => {
  const { members } = await start();
  const [typo, unsent, email] = [newEmail(), newEmail(), newEmail()];
  const { id } = await members.invite(newcomer({ email: typo, staffNumber: '7' }));
  const old = await latestToken(typo);
  await members.save({ externalId: 1, name: 'Ada Reid', email: typo });
  await members.save({ externalId: 1, name: 'Ada Reid', email: unsent });
  expect(await members.change(id, { email })).toMatchObject({ email, status: 'invited' });
  expect(await server.mailTo(unsent)).toEqual([]);
  const token = await latestToken(email);
  expect([await inspect(old), await inspect(token)]).toEqual([410, 200]);
  expect(await members.change(id, { email: null })).toMatchObject({
    email: null,
    status: 'active',
  });
  expect(await inspect(token)).toBe(410);
});

it('leaves no earlier address in the security log of someone who never logged in and is erased', async () => {
  const { members, admin } = await start();
  const [first, second, merged] = [newEmail(), newEmail(), newEmail()];
  const { id } = await members.invite(newcomer({ email: first }));
  const { id: duplicateId } = await members.invite(newcomer({ email: merged }));
  const logged = () =>
    server.deps.database.orm.$count(
      auditEvents,
      inArray(auditEvents.email, [first, second, merged]),
    );
  for (const email of [first, second, merged]) await signIn(email);
  expect(await logged()).toBe(3);
  await members.change(id, { email: second });
  await admin.post(`/members/${id}/merge`, { duplicateId });
  await members.delete(id);
  expect(await logged()).toBe(0);
});

it('shuts out whoever accepted an invitation at the old address and never logged in', async () => {
  const { members } = await start();
  const [typo, email] = [newEmail(), newEmail()];
  const { id } = await members.invite(newcomer({ email: typo }));
  await server
    .visitor()
    .post('/auth/accept-invitation', { token: await latestToken(typo), password: PASSWORD });
  expect(await members.change(id, { email })).toMatchObject({
    status: 'invited',
    isVerified: false,
  });
  expect([await signIn(typo), await signIn(email)]).toEqual([401, 401]);
  expect(await inspect(await latestToken(email))).toBe(200);
});

it.each(['invitation', 'merge'])(
  'forgets a proposal when an account is replaced by %s',
  async (way) => {
    const { org, admin, members, propose } = await start();
    const accept = async (email: string) =>
      server
        .visitor()
        .post('/auth/accept-invitation', { token: await latestToken(email), password: PASSWORD });
    const [typo, email, proposed] = [newEmail(), newEmail(), newEmail()];
    const { id } = await members.invite(newcomer({ email: typo }));
    await accept(typo);
    await propose(id, proposed);
    const read = async () => (await members.getRecord(id)).member;
    expect(await read()).toMatchObject({ proposedEmail: proposed });
    await members.change(id, { email });
    if (way === 'invitation') await accept(email);
    else await admin.post(`/members/${id}/merge`, { duplicateId: (await org.account()).member.id });
    expect(await read()).toMatchObject({ isVerified: true, proposedEmail: null });
  },
);

it("lets no key change an address that is logged in with, an admin's, or one to a colleague's", async () => {
  const { org, admin, members } = await start();
  const ada = await org.account();
  await ada.signedIn();
  const email = newEmail();
  await expect(members.change(ada.member.id, { email, jobTitle: 'Cook' })).rejects.toThrow(
    /^email: /,
  );
  await members.save({ externalId: 1, name: ada.name, email: ada.email });
  expect(await members.save({ externalId: 1, name: ada.name, email })).toMatchObject({
    ...{ email: ada.email, jobTitle: null, hasSignedIn: true },
  });
  expect(await members.change(ada.member.id, { email: ada.email })).toMatchObject({
    email: ada.email,
  });

  const { id: invitedAdmin } = (await admin.post('/members', newcomer({ role: 'admin' }))).body;
  expect(await refusal(members.change(invitedAdmin, { email }))).toBe('403 PERMISSION_DENIED');
  const { id } = await members.invite(newcomer());
  expect(await refusal(members.change(id, { email: admin.person.email }))).toBe('409 EMAIL_TAKEN');
});

it('moves a login only when its owner confirms the new address, and tells the old one', async () => {
  const { org, admin, members, propose } = await start();
  const ada = await org.account();
  const browser = await ada.signedIn();
  await server.visitor().post('/auth/forgot-password', { email: ada.email });
  const reset = await latestToken(ada.email);
  const email = newEmail();
  await propose(ada.member.id, email);
  const token = await latestToken(email);
  expect((await members.getRecord(ada.member.id)).member).toMatchObject({
    email: ada.email,
    proposedEmail: email,
  });
  expect(await confirm(admin, token)).toBe('400 LINK_INVALID');
  expect(await confirm(server.visitor(), token)).toBe('401 SIGN_IN_REQUIRED');

  expect([await confirm(browser, token), await confirm(browser, token)]).toEqual([
    '200',
    '410 LINK_EXPIRED',
  ]);
  expect((await members.getRecord(ada.member.id)).member).toMatchObject({
    email,
    proposedEmail: null,
  });
  expect([await signIn(ada.email), await signIn(email)]).toEqual([401, 200]);
  expect((await server.mailTo(ada.email))[0]!.subject).toBe('Your email address has been changed');
  const { outcome } = await server
    .visitor()
    .post('/auth/reset-password', { token: reset, password: 'heron pencil custard' });
  expect(outcome).toBe('410 LINK_EXPIRED');
});

it('ends a link that is replaced, withdrawn or a week old, or whose member has left', async () => {
  const { org, admin, propose } = await start();
  const ada = await org.account();
  const { id } = ada.member;
  async function proposal() {
    const email = newEmail();
    await propose(id, email);
    return latestToken(email);
  }
  const endings = [
    proposal,
    () => admin.call('DELETE', `/members/${id}/proposed-address`),
    () => admin.act('deactivate', [id]).then(() => admin.act('reactivate', [id])),
    () => server.wait(WEEK_MS),
  ];
  for (const end of endings) {
    const token = await proposal();
    await end();
    expect(await confirm(await ada.signedIn(), token)).toBe('410 LINK_EXPIRED');
  }
});

it('never says that an address has an account, nor takes that account over', async () => {
  const { org, propose } = await start();
  const [ada, stranger] = [await org.account(), await server.account()];
  const [taken, free] = [
    await propose(ada.member.id, newEmail()),
    await propose(ada.member.id, stranger.email),
  ];
  expect([taken.status, taken.body]).toEqual([200, free.body]);
  expect(await confirm(await ada.signedIn(), await latestToken(stranger.email))).toBe(
    '409 EMAIL_TAKEN',
  );
  expect((await findByEmail(server.deps, stranger.email))!.account.id).toBe(stranger.id);
});

it("takes someone's password to begin a change of their own address", async () => {
  const { admin, propose } = await start();
  const email = newEmail();
  expect((await propose(admin.id, email)).status).toBe(400);
  expect(
    (await admin.post('/account/address', { email, password: 'not my password' })).outcome,
  ).toBe('422 PASSWORD_INCORRECT');
  await admin.post('/account/address', { email, password: PASSWORD });
  expect(await confirm(admin, await latestToken(email))).toBe('200');
  expect((await admin.session()).account.email).toBe(email);
});
