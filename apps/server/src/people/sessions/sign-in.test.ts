import { MINUTE_MS } from '@cybershield/core';
import { expect, it, onTestFinished } from 'vitest';
import { rateLimits } from '../../platform/limits/tables';
import { PASSWORD } from '../../../test/support/accounts';
import { startServer } from '../../../test/support/server';
import { sharedServer } from '../../../test/support/shared-server';
import type { TestVisitor } from '../../../test/support/visitor';

const server = await sharedServer({ env: { TRUSTED_PROXIES: '1' } });
const from = (address: string) => server.visitor({ 'X-Forwarded-For': address });
const password = 'a wrong guess';

async function fail(browser: TestVisitor, email: string, times: number) {
  for (let guess = 0; guess < times; guess += 1) {
    expect((await browser.signIn({ email, password })).outcome).toBe('401 INVALID_CREDENTIALS');
  }
}

it('sets a cookie that scripts, plain HTTP and neighbouring hosts cannot touch', async () => {
  const { headers } = await server.visitor().signIn(await server.account());
  expect(headers.getSetCookie()).toEqual([expect.stringMatching(/^__Host-cybershield\./)]);
  for (const flag of ['HttpOnly', 'Secure', 'SameSite=Lax', 'Path=/']) {
    expect(headers.get('Set-Cookie')).toContain(flag);
  }
});

it('blocks a filled honeypot, even with the right password', async () => {
  const account = await server.account();
  const reply = await server.visitor().post('/auth/sign-in', { ...account, website: 'x' });
  expect(reply.outcome).toBe('400 SECURITY_CHECK_FAILED');
  expect(await server.auditOf(account.id)).toEqual(['sign-in.suspicious']);
});

it('asks for a sum after two failures, and accepts each sum once', async () => {
  const { email } = await server.account();
  const browser = server.visitor();
  const attempt = async (password: string, captcha?: object) =>
    (await browser.post('/auth/sign-in', { email, password, captcha })).outcome;
  async function sum(error = 0) {
    const { terms, token } = (await browser.get('/auth/captcha')).body;
    return { token, answer: ` ${terms[0] + terms[1] + error}` };
  }
  await fail(browser, email, 2);
  expect(await attempt(PASSWORD)).toBe('400 CAPTCHA_REQUIRED');
  expect(await attempt(PASSWORD, await sum(1))).toBe('400 CAPTCHA_INCORRECT');
  const used = await sum();
  expect(await attempt(password, used)).toBe('401 INVALID_CREDENTIALS');
  expect(await attempt(PASSWORD, used)).toBe('400 CAPTCHA_INCORRECT');
  expect(await attempt(PASSWORD, await sum())).toBe('200');
  expect(await attempt(PASSWORD)).toBe('200');
});

it('locks out the stranger and not the owner, for 15 minutes', async () => {
  const account = await server.account();
  const stranger = from('203.0.113.9');
  await fail(stranger, account.email, 5);
  for (let guess = 0; guess < 120; guess += 1) {
    const { outcome, headers } = await stranger.signIn(account);
    expect(outcome).toBe('429 RATE_LIMITED');
    expect(Number(headers.get('Retry-After'))).toBeGreaterThan(0);
  }
  expect((await from('198.51.100.1').signIn(account)).status).toBe(200);
  expect((await stranger.signIn(await server.account())).status).toBe(200);
  expect((await server.auditOf(account.id)).filter((type) => /blocked/.test(type))).toHaveLength(1);
  server.wait(15 * MINUTE_MS);
  expect((await stranger.signIn(account)).status).toBe(200);
});

it('stops guessing from many addresses at a ceiling, which a password reset clears', async () => {
  const account = await server.account();
  const { email } = account;
  // The honeypot counts as a failure, and spares this test a hundred password hashes.
  for (let host = 0; host < 100; host += 1) {
    await from(`192.0.2.${host % 20}`).post('/auth/sign-in', { email, password, website: 'x' });
  }
  expect((await from('198.51.100.2').signIn(account)).status).toBe(429);
  await server.visitor().post('/auth/forgot-password', { email });
  const [{ token }] = await server.mailTo(email);
  await server.visitor().post('/auth/reset-password', { token, password: PASSWORD });
  expect((await from('192.0.2.1').signIn(account)).status).toBe(200);
});

it('checks no more passwords in a burst than one at a time', async () => {
  const { email } = await server.account();
  const burst = Array.from({ length: 20 }, () => server.visitor().signIn({ email, password }));
  const checked = (await Promise.all(burst)).filter(({ status }) => status === 401);
  expect(checked.length).toBeGreaterThanOrEqual(2);
  expect(checked.length).toBeLessThanOrEqual(5);
});

it('keeps a limit across a restart, whatever X-Forwarded-For claims', async () => {
  const first = await startServer();
  onTestFinished(first.stop);
  const account = await first.account();
  for (let host = 0; host < 5; host += 1) {
    await fail(first.visitor({ 'X-Forwarded-For': `203.0.113.${host}` }), account.email, 1);
  }
  await first.goDown();
  const second = await startServer({ dataDir: first.dataDir });
  onTestFinished(second.stop);
  const forger = second.visitor({ 'X-Forwarded-For': '198.51.100.7' });
  expect((await forger.signIn(account)).outcome).toBe('429 RATE_LIMITED');
  const stored = await second.deps.database.orm.select().from(rateLimits);
  expect(JSON.stringify(stored)).not.toContain(account.email);
});

it('believes only the entry that its own proxy added', async () => {
  const account = await server.account();
  for (let host = 0; host < 5; host += 1) {
    await fail(from(`10.0.0.${host}, 203.0.113.77`), account.email, 1);
  }
  expect((await from('10.9.9.9, 203.0.113.77').signIn(account)).status).toBe(429);
});

it.each([
  [
    'an IPv6 network',
    (n: number) => `2001:db8::${n}:1`,
    '2001:0DB8:0:0:a:b:c:d',
    '2001:db8:0:1::1',
  ],
  ['any port', (n: number) => `203.0.113.50:500${n}`, '203.0.113.50', '203.0.113.51:5000'],
  ['any IPv6 port', (n: number) => `[2001:db8:5::1]:500${n}`, '2001:db8:5::1', '[2001:db8:6::1]'],
])('counts %s as one address', async (_, addressOf, same, other) => {
  const account = await server.account();
  for (let n = 0; n < 5; n += 1) await fail(from(addressOf(n)), account.email, 1);
  expect((await from(same).signIn(account)).status).toBe(429);
  expect((await from(other).signIn(account)).status).toBe(200);
});
