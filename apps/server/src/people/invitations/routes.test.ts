import { WEEK_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { newcomer, PASSWORD, registration } from '../../../test/support/accounts';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const { post, signIn } = server.visitor();
const password = 'heron pebble saffron';

async function invited(changed?: object, seats?: number) {
  const org = await server.organisation(seats);
  const admin = await org.leader();
  const form = newcomer(changed);
  const created = (await admin.post('/members', form)).body;
  const token = async () => (await server.mailTo(form.email))[0]!.token;
  const accept = async (more?: object) =>
    (await post('/auth/accept-invitation', { token: await token(), ...more })).outcome;
  const inspect = async () =>
    (await post('/auth/inspect-invitation', { token: await token() })).body;
  return { org, admin, created, email: form.email, token, accept, inspect };
}

it('takes a seat at once, and gives a sign-in with a password of their own choosing', async () => {
  const { admin, created, email, accept, inspect } = await invited({ role: 'manager' });
  expect(created).toMatchObject({ status: 'invited', isVerified: false });
  expect((await admin.get('/organisation')).body.subscription.seatsUsed).toBe(1);
  expect(await inspect()).toMatchObject({ email, organisationName: 'Test Ltd', password: 'new' });
  expect(await accept()).toBe('400 INVALID_REQUEST');
  const both = await Promise.all([accept({ password }), accept({ password })]);
  expect(both.sort()).toEqual(['200', '410 LINK_USED']);
  expect((await signIn({ email, password })).body.session).toMatchObject({
    role: 'manager',
    pending: 'consent',
  });
});

it('makes a temporary password work only after the link, even a link sent again', async () => {
  const { email, token, accept } = await invited({ password });
  expect((await signIn({ email, password })).outcome).toBe('403 EMAIL_NOT_VERIFIED');
  expect((await signIn({ email, password: PASSWORD })).outcome).toBe('401 INVALID_CREDENTIALS');
  const first = await token();
  server.wait(WEEK_MS);
  expect(await accept()).toBe('410 LINK_EXPIRED');
  await post('/auth/resend-verification', { email });
  expect(await token()).not.toBe(first);
  expect(await accept()).toBe('200');
  const browser = server.visitor();
  await browser.signIn({ email, password });
  await browser.post('/account/consent', { termsAccepted: true, privacyAccepted: true });
  expect((await browser.session()).pending).toBe('reset-password');
});

it('neither attaches nor overwrites an existing account until it accepts', async () => {
  const owner = await server.account();
  const { created, accept, inspect } = await invited({ email: owner.email, password });
  expect(created).toMatchObject({ status: 'invited', isVerified: false, lastActiveAt: null });
  const browser = await owner.signedIn();
  expect([(await browser.session()).role, (await inspect()).password]).toEqual([
    'user',
    'existing',
  ]);
  await accept({ password });
  expect((await browser.session()).role).toBe('employee');
  expect((await signIn({ email: owner.email, password })).status).toBe(401);
});

it('discards a password that was set while the address was unverified', async () => {
  const squatter = registration();
  await post('/auth/register', squatter);
  await server.mailTo(squatter.email);
  const { email, accept } = await invited({ email: squatter.email });
  await accept({ password });
  expect((await signIn(squatter)).status).toBe(401);
  expect((await signIn({ email, password })).status).toBe(200);
});

it('keeps an account to one organisation at a time', async () => {
  const first = await server.organisation();
  const [boss, mover] = [await first.leader(), await first.account()];
  const { accept } = await invited({ email: mover.email });
  expect(await accept()).toBe('409 ALREADY_MEMBER');
  await boss.act('deactivate', [mover.member.id]);
  expect(await accept()).toBe('200');

  const browser = await mover.signedIn();
  expect(await boss.act('reset-mfa', [mover.member.id])).toEqual(['MFA_NOT_ENROLLED']);
  expect(await boss.act('reactivate', [mover.member.id])).toEqual(['ok']);
  expect(await boss.act('delete', [mover.member.id])).toEqual(['ok']);
  expect((await browser.session()).member.organisationId).not.toBe(first.id);
});

it('stops naming someone erased, though their account lives on in another organisation', async () => {
  const first = await server.organisation();
  const [boss, mover] = [await first.leader(), await first.account({ firstName: 'Mover' })];
  await mover.signedIn();
  const naming = async () => (await boss.get('/organisation/audit-events?search=Mover')).body.total;
  await boss.act('deactivate', [mover.member.id]);
  expect(await (await invited({ email: mover.email })).accept()).toBe('200');
  expect(await naming()).toBeGreaterThan(0);
  await boss.act('delete', [mover.member.id]);
  expect(await naming()).toBe(0);
});

it('withdraws the link of someone deactivated', async () => {
  const { admin, created, token, accept } = await invited();
  await token();
  await admin.act('deactivate', [created.id]);
  expect(await accept({ password })).toBe('410 LINK_EXPIRED');
});

it('gives a sign-in to someone who came through the API, keeping their record', async () => {
  const { org, admin } = await invited();
  const { email } = newcomer();
  const [learner, unreachable] = [org.learner({ email, name: '山田太郎' }), org.learner()];
  await Promise.all([learner.inModule('introduction').pass(), unreachable.getToken()]);
  const ids = [(await org.memberOf(learner)).id, (await org.memberOf(unreachable)).id];
  expect(await admin.act('invite', [...ids, admin.id, 'unknown'])).toEqual([
    'ok',
    'INVALID_REQUEST',
    'NOT_FOUND',
    'ALREADY_MEMBER',
  ]);
  await post('/auth/accept-invitation', {
    token: (await server.mailTo(email))[0]!.token,
    password,
  });
  expect((await signIn({ email, password })).body.session.account.name).toBe('山田太郎');
  expect((await admin.get(`/members/${ids[0]}`)).body).toMatchObject({
    member: { isVerified: true, completedModules: 1 },
    identities: [{ kind: 'api', subject: learner.person.externalId }],
  });
});
