import { HOUR_MS } from '@cybershield/core';
import { createLearnerClient } from '@cybershield/sdk';
import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import { changeOperator } from '../operator/operations';
import { PASSWORD, type TestAccount } from '../../../test/support/accounts';
import { BASICS } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import type { TestVisitor } from '../../../test/support/visitor';

const server = await sharedServer();
const org = await server.organisation();
const password = 'heron pebble saffron';
const CONSENT = { termsAccepted: true, privacyAccepted: true };
const { post } = server.visitor();

async function resetToken({ email }: TestAccount) {
  await post('/auth/forgot-password', { email });
  return (await server.mailTo(email))[0]!.token;
}

const learnerOf = (browser: TestVisitor) =>
  createLearnerClient({
    server: server.url,
    getToken: async () => (await browser.post('/session/learner-token')).body.token,
  });

describe('a reset link', () => {
  it('works once, ends every session and other link, and tells the owner', async () => {
    const account = await server.account();
    const browser = await account.signedIn();
    const [earlier, token] = [await resetToken(account), await resetToken(account)];
    expect((await post('/auth/reset-password', { token, password: 'short' })).status).toBe(400);
    expect((await post('/auth/reset-password', { token, password })).outcome).toBe('200');

    expect((await post('/auth/reset-password', { token, password })).outcome).toBe('410 LINK_USED');
    expect((await post('/auth/reset-password', { token: earlier, password })).status).toBe(410);
    expect(await browser.session()).toBeNull();
    expect((await browser.signIn(account)).status).toBe(401);
    expect((await browser.signIn({ ...account, password })).status).toBe(200);
    expect((await server.mailTo(account.email))[0]!.subject).toBe('Your password has been changed');
  });

  it('lasts an hour', async () => {
    const token = await resetToken(await server.account());
    server.wait(HOUR_MS);
    expect((await post('/auth/reset-password', { token, password })).outcome).toBe(
      '410 LINK_EXPIRED',
    );
  });

  it('is no way round MFA', async () => {
    const admin = await org.account({ role: 'admin' });
    await post('/auth/reset-password', { token: await resetToken(admin), password });
    const { session } = (await server.visitor().signIn({ ...admin, password })).body;
    expect(session).toMatchObject({ pending: 'verify-mfa', member: null });
  });
});

it('takes a new admin through consent, a forced reset and enrolment, in that order', async () => {
  const fresh = { consented: false, enrolled: false, mustResetPassword: true };
  const admin = await org.account({ role: 'admin', ...fresh });
  const browser = await admin.signedIn();
  const force = async (password: string) =>
    (await browser.post('/account/forced-password', { password })).outcome;
  expect(await force(password)).toBe('403 CONSENT_REQUIRED');
  await browser.post('/account/consent', CONSENT);
  expect((await browser.post('/mfa/enrolment')).outcome).toBe('403 PASSWORD_RESET_REQUIRED');
  expect(await force(PASSWORD)).toBe('422 PASSWORD_UNCHANGED');
  expect(await force(password)).toBe('200');
  expect(await browser.session()).toBeNull();
  expect((await browser.signIn({ ...admin, password })).body.session.pending).toBe('enrol-mfa');
});

it('asks for consent again when the terms change, keeping cookie choices', async () => {
  const browser = await (await server.account()).signedIn();
  const cookies = { analytics: true, marketing: false, functional: false };
  await browser.call('PUT', '/account/cookies', cookies);
  await changeOperator(server.deps, OPERATOR, { termsVersion: '2' });
  expect((await browser.get('/account/sessions')).outcome).toBe('403 CONSENT_REQUIRED');
  await browser.post('/account/consent', CONSENT);
  expect(await browser.session()).toMatchObject({ pending: null, account: { cookies } });
});

it('changes a password given the current one, and keeps only this session', async () => {
  const account = await server.account();
  const [here, there] = [await account.signedIn(), await account.signedIn()];
  const change = async (currentPassword: string) =>
    (await here.call('PUT', '/account/password', { currentPassword, password })).outcome;
  expect(await change('a wrong guess')).toBe('422 PASSWORD_INCORRECT');
  expect(await change(PASSWORD)).toBe('200');
  expect([await here.session(), await there.session()]).toEqual([expect.anything(), null]);
  for (let guess = 0; guess < 5; guess += 1) await change('a wrong guess');
  expect(await change(password)).toBe('429 RATE_LIMITED');
});

it('keeps one record across the site and a host, and exports it without any secret', async () => {
  const account = await org.account({ enrolled: true });
  const browser = await account.signedIn();
  await browser.call('PUT', '/account/name', { firstName: 'Siân', lastName: 'Ŵyn' });
  await org.learner({ email: account.email }).passCourse(BASICS);
  const { certificates } = await learnerOf(browser).listCertificates();
  expect(certificates).toMatchObject([{ name: 'Siân Ŵyn' }]);

  const interval = { interval: 'never' };
  const path = `/members/${account.member.id}/courses/${BASICS}/auto-reset`;
  await (await org.leader()).call('PUT', path, interval);

  const { body, headers } = await browser.get('/account/export');
  expect(body.courseResets).toMatchObject([interval]);
  expect(headers.get('Content-Disposition')).toContain('attachment');
  expect(body.account).toMatchObject({ email: account.email, name: 'Siân Ŵyn' });
  expect([body.attempts.length, body.certificates.length]).toEqual([6, 1]);
  expect(body.certificates[0].issuedAt).toBe(certificates[0]!.issuedAt);
  expect(JSON.stringify(body)).not.toMatch(/"(password|secret|token|pendingSecret)"/);
});

it('lets a manager reset their own progress, keeping the certificate', async () => {
  const manager = await org.account({ role: 'manager' });
  await org.learner({ email: manager.email }).passCourse(BASICS);
  const browser = await manager.signedIn();
  expect((await browser.post('/account/course-resets', { courseId: 'x' })).status).toBe(404);
  await browser.post('/account/course-resets');
  const learner = learnerOf(browser);
  expect((await learner.getProgress()).courses[0]).toMatchObject({ cycle: 2, percent: 0 });
  expect((await learner.listCertificates()).total).toBe(1);
});

describe('deleting an account', () => {
  const remove = async (browser: TestVisitor) =>
    (await browser.post('/account/delete', { password: PASSWORD })).outcome;

  it('leaves no trace of a visitor', async () => {
    const account = await server.account();
    const browser = await account.signedIn();
    expect((await browser.post('/account/delete', { password })).status).toBe(422);
    await post('/auth/forgot-password', account);
    expect(await remove(browser)).toBe('200');
    const { orm } = server.deps.database;
    const events = await orm
      .select()
      .from(auditEvents)
      .where(eq(auditEvents.subjectId, account.id));
    expect(events.at(-1)!.type).toBe('account.deleted');
    expect(events.filter((each) => each.email ?? each.address ?? each.userAgent)).toEqual([]);
    expect(await server.mailTo(account.email)).toEqual([]);
    expect((await browser.signIn(account)).status).toBe(401);
  });

  it('leaves a member their training record', async () => {
    const account = await org.account();
    const learner = org.learner({ email: account.email });
    await learner.inModule('introduction').pass();
    expect(await remove(await account.signedIn())).toBe('200');
    expect((await learner.client.getProgress()).courses[0]!.completedModules).toBe(1);
    expect(await org.memberOf(learner)).toMatchObject({ status: 'active', accountId: null });
  });

  it('never removes the last admin, even when two leave at once', async () => {
    const small = await server.organisation();
    const admin = async () => (await small.account({ role: 'admin' })).signedIn();
    const both = [await admin(), await admin()];
    expect((await Promise.all(both.map(remove))).sort()).toEqual(['200', '409 LAST_ADMIN']);
  });
});
