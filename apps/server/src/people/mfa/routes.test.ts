import { MINUTE_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { sessions } from '../sessions/tables';
import type { TestAccount } from '../../../test/support/accounts';
import { sharedServer } from '../../../test/support/shared-server';
import type { TestVisitor } from '../../../test/support/visitor';
import { mfaFactors, recoveryCodes } from './tables';

const server = await sharedServer();
const org = await server.organisation();
const newAdmin = (enrolled = true) => org.account({ role: 'admin', enrolled });
const atAal1 = (account: TestAccount) => account.signedIn({ giveCode: false });
const verify = async (browser: TestVisitor, code: string) =>
  (await browser.post('/mfa/verify', { code })).outcome;
const WRONG = 'aaaaa-aaaaa';

async function enrol(account: TestAccount, browser: TestVisitor, code?: string) {
  const { secret } = (await browser.post('/mfa/enrolment', { code })).body;
  const first = account.nextCode(secret);
  const confirmed = await browser.post('/mfa/enrolment/confirm', { code: first });
  return { secret, first, codes: confirmed.body.recoveryCodes as string[] };
}

it('enrols, showing the same secret after a reload, and stores nothing readable', async () => {
  const admin = await newAdmin(false);
  const [browser, other] = [await admin.signedIn(), await admin.signedIn()];
  const begun = (await browser.post('/mfa/enrolment')).body;
  expect(begun.uri).toMatch(/^otpauth:\/\/totp\/CyberShield:/);
  expect((await browser.post('/mfa/enrolment/confirm', { code: WRONG })).status).toBe(422);
  const { secret, first, codes } = await enrol(admin, browser);
  expect([secret, new Set(codes).size]).toEqual([begun.secret, 10]);

  expect((await browser.session()).pending).toBeNull();
  expect((await other.post('/mfa/enrolment')).outcome).toBe('403 MFA_REQUIRED');
  expect(await verify(other, first)).toBe('422 MFA_CODE_INVALID');
  const { orm } = server.deps.database;
  const tables = [mfaFactors, recoveryCodes, sessions].map((table) => orm.select().from(table));
  const stored = JSON.stringify(await Promise.all(tables));
  for (const text of [secret, codes[0]!.slice(0, 5)]) expect(stored).not.toContain(text);
});

it('offers fresh recovery codes until the latest are confirmed as saved', async () => {
  const admin = await newAdmin(false);
  const browser = await admin.signedIn();
  const { secret, codes: lost } = await enrol(admin, browser);
  const hasSaved = async () => (await browser.session()).mfa.hasSavedCodes;
  const reissue = (from = browser) => from.post('/mfa/recovery-codes/reissue');
  const confirm = async (recoveryCode?: string) =>
    (await browser.post('/mfa/recovery-codes/confirm', { recoveryCode })).outcome;
  expect(await hasSaved()).toBe(false);
  const other = await atAal1(admin);
  expect((await reissue(other)).outcome).toBe('403 MFA_REQUIRED');

  const fresh = (await reissue()).body.recoveryCodes;
  expect([await confirm(lost[0]), await hasSaved()]).toEqual(['409 RECOVERY_CODES_CHANGED', false]);
  expect([await confirm(fresh[0]), await hasSaved()]).toEqual(['200', true]);
  expect((await reissue()).outcome).toBe('409 RECOVERY_CODES_CHANGED');
  expect([await verify(other, lost[1]!), await verify(other, fresh[0])]).toEqual([
    '422 MFA_CODE_INVALID',
    '200',
  ]);

  await browser.post('/mfa/recovery-codes', { code: admin.nextCode(secret) });
  expect(await hasSaved()).toBe(false);
});

it('accepts a code once, even from two browsers at the same moment', async () => {
  const admin = await newAdmin();
  const browsers = [await atAal1(admin), await atAal1(admin), await atAal1(admin)];
  const [earlier, code] = [admin.nextCode(), admin.nextCode()];
  const outcomes = await Promise.all(browsers.slice(0, 2).map((each) => verify(each, code)));
  expect(outcomes.sort()).toEqual(['200', '422 MFA_CODE_INVALID']);
  expect(await verify(browsers[2]!, earlier)).toBe('422 MFA_CODE_INVALID');
  expect(await verify(browsers[2]!, admin.nextCode().replace(/.../, '$& '))).toBe('200');
});

it('accepts a recovery code once, however it is typed, until they are replaced', async () => {
  const admin = await newAdmin(false);
  const { codes } = await enrol(admin, await admin.signedIn());
  const [first, second] = [await atAal1(admin), await atAal1(admin)];
  expect(await verify(first, ` ${codes[0]!.toUpperCase()} `)).toBe('200');
  expect(await verify(second, codes[0]!)).toBe('422 MFA_CODE_INVALID');
  expect((await first.session()).mfa.recoveryCodesLeft).toBe(9);
  const replaced = await first.post('/mfa/recovery-codes', { code: codes[1] });
  expect(await verify(second, codes[2]!)).toBe('422 MFA_CODE_INVALID');
  expect(await verify(second, replaced.body.recoveryCodes[0])).toBe('200');
  expect(await server.auditOf(admin.id)).toContain('mfa.recovery-code-used');
});

it('locks after five wrong codes for ten minutes, and signing in again does not help', async () => {
  const admin = await newAdmin();
  const browser = await atAal1(admin);
  for (let guess = 1; guess <= 5; guess += 1) {
    const { error } = (await browser.post('/mfa/verify', { code: WRONG })).body;
    expect(error.message).toBe(`Invalid code. Attempt ${guess}/5`);
  }
  expect(await verify(await atAal1(admin), admin.nextCode())).toBe('429 RATE_LIMITED');
  server.wait(10 * MINUTE_MS);
  expect(await verify(browser, admin.nextCode())).toBe('200');
  expect((await server.auditOf(admin.id)).filter((type) => type.startsWith('mfa'))).toEqual([
    ...Array(5).fill('mfa.failed'),
    'mfa.blocked',
    'mfa.verified',
  ]);
});

it('reconfigures only with a code, and the old app and its sessions stop counting', async () => {
  const admin = await newAdmin();
  const [browser, other] = [await admin.signedIn(), await admin.signedIn()];
  expect((await browser.post('/mfa/enrolment')).outcome).toBe('422 MFA_CODE_INVALID');
  const confirm = await browser.post('/mfa/enrolment/confirm', { code: admin.nextCode() });
  expect(confirm.outcome).toBe('409 MFA_NOT_ENROLLED');
  const { secret } = await enrol(admin, browser, admin.nextCode());
  expect(await verify(other, admin.nextCode())).toBe('422 MFA_CODE_INVALID');
  expect(await verify(other, admin.nextCode(secret))).toBe('200');
});

it('limits guesses at a change of app that was left half done', async () => {
  const admin = await newAdmin();
  const browser = await admin.signedIn();
  const { secret } = (await browser.post('/mfa/enrolment', { code: admin.nextCode() })).body;
  const confirm = async (code: string) =>
    (await browser.post('/mfa/enrolment/confirm', { code })).status;
  for (let guess = 0; guess < 5; guess += 1) expect(await confirm(WRONG)).toBe(422);
  expect(await confirm(admin.nextCode(secret))).toBe(429);
});

it('disables only with a code, which drops an admin to aal1 and tells them', async () => {
  const admin = await newAdmin();
  const browser = await admin.signedIn();
  expect((await browser.post('/mfa/disable', { code: WRONG })).status).toBe(422);
  await browser.post('/mfa/disable', { code: admin.nextCode() });
  expect((await browser.get('/account/sessions')).outcome).toBe('403 MFA_REQUIRED');
  expect((await server.mailTo(admin.email))[0]!.text).toContain('has been turned off');
});

it('challenges an employee who opts in', async () => {
  const employee = await org.account();
  await enrol(employee, await employee.signedIn());
  expect((await (await atAal1(employee)).session()).pending).toBe('verify-mfa');
});
