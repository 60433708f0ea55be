import { MINUTE_MS } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { cleanUp } from '../../app/jobs/clean-up';
import { deactivateMember } from '../members/status';
import { allowOrigin } from '../organisations/operations';
import { sharedServer } from '../../../test/support/shared-server';
import type { TestVisitor } from '../../../test/support/visitor';
import { sessions } from './tables';

const server = await sharedServer();
const org = await server.organisation();

/** Reads progress with a token that the session minted. */
async function lessonOf(browser: TestVisitor) {
  const { token } = (await browser.post('/session/learner-token')).body;
  const lesson = server.visitor({ Authorization: `Bearer ${token}` });
  return async () => (await lesson.get('/me/progress')).outcome;
}

it('ends after 30 idle minutes, counting a lesson as activity and polling not', async () => {
  const browser = await (await org.account()).signedIn();
  const learn = await lessonOf(browser);
  for (const act of [learn, () => browser.post('/session/activity'), learn]) {
    server.wait(25 * MINUTE_MS);
    await act();
  }
  server.wait(25 * MINUTE_MS);
  await cleanUp(server.deps);
  expect((await browser.session()).secondsLeft).toBeLessThanOrEqual(300);
  const polled = await browser.call('GET', '/account/sessions', null, { 'X-Background': '1' });
  expect(polled.status).toBe(200);
  server.wait(5 * MINUTE_MS);
  expect(await browser.session()).toBeNull();
  expect(await learn()).toBe('401 TOKEN_EXPIRED');
  expect((await browser.post('/session/activity')).outcome).toBe('401 SIGN_IN_REQUIRED');
});

it('counts down to its 12 hours, which no activity extends', async () => {
  const account = await server.account();
  const browser = await account.signedIn();
  const { orm, write } = server.deps.database;
  const endIn = (ms: number) =>
    write([
      orm
        .update(sessions)
        .set({ expiresAt: new Date(Date.now() + ms) })
        .where(eq(sessions.userId, account.id)),
    ]);
  expect((await browser.session()).isExtendable).toBe(true);
  await endIn(10 * MINUTE_MS);
  const { session } = (await browser.post('/session/activity')).body;
  expect(session.isExtendable).toBe(false);
  expect(session.secondsLeft).toBeLessThanOrEqual(600);
  await endIn(-1);
  expect(await browser.session()).toBeNull();
});

it('keeps three sessions, ending the least recently used', async () => {
  const account = await server.account();
  const browsers = [await account.signedIn(), await account.signedIn(), await account.signedIn()];
  server.wait(MINUTE_MS);
  await browsers[0]!.post('/session/activity');
  browsers.push(await account.signedIn());
  const live = await Promise.all(browsers.map(async (each) => (await each.session()) !== null));
  expect(live).toEqual([true, false, true, true]);
});

it("lists and ends one's own sessions, with their learner tokens", async () => {
  const account = await org.account();
  const [here, there] = [await account.signedIn(), await account.signedIn()];
  const learn = await lessonOf(there);
  const { sessions: listed } = (await here.get('/account/sessions')).body;
  const other = listed.find(({ isCurrent }: { isCurrent: boolean }) => !isCurrent);
  expect([listed.length, other.address]).toEqual([2, '127.0.0.1']);

  const stranger = await (await org.account()).signedIn();
  expect((await stranger.call('DELETE', `/account/sessions/${other.id}`)).status).toBe(404);
  await here.call('DELETE', `/account/sessions/${other.id}`);
  expect([await there.session(), await learn()]).toEqual([null, '401 TOKEN_EXPIRED']);

  const copied = server.visitor({ Cookie: here.cookie() });
  await here.post('/auth/sign-out');
  expect([here.cookie(), await copied.session()]).toEqual(['', null]);
});

it('refuses a cookie without its signature', async () => {
  const [unsigned] = /^[^=]+=[^.]+/.exec((await (await server.account()).signedIn()).cookie())!;
  for (const Cookie of [unsigned, `${unsigned}.forged`, `${unsigned}%`]) {
    expect(await server.visitor({ Cookie }).session()).toBeNull();
  }
});

it('signs out a deactivated member, who comes back as a plain user', async () => {
  const account = await org.account();
  const browser = await account.signedIn();
  const learn = await lessonOf(browser);
  await deactivateMember(server.deps, OPERATOR, account.member);
  expect([await learn(), await browser.session()]).toEqual(['403 MEMBER_DEACTIVATED', null]);
  expect((await browser.signIn(account)).body.session).toMatchObject({ role: 'user' });
});

it.each([
  [{ Origin: 'https://elsewhere.example' }, '403 CROSS_SITE_REQUEST'],
  [{ Origin: 'null' }, '403 CROSS_SITE_REQUEST'],
  [{ 'Sec-Fetch-Site': 'same-site' }, '403 CROSS_SITE_REQUEST'],
  [{ Origin: 'https://training.example' }, '200'],
])('answers a POST with %j by %s', async (headers, outcome) => {
  const account = await server.account();
  const browser = await account.signedIn();
  for (const path of ['/session/activity', '/auth/sign-in', '/auth/sign-out']) {
    const reply = await browser.call('POST', path, account, headers);
    expect(reply.outcome).toBe(outcome);
    expect(reply.headers.has('Access-Control-Allow-Origin')).toBe(false);
  }
});

it("gives the pop-up a token only for the member's own organisation and its origins", async () => {
  const origin = 'https://intranet.example';
  const other = await server.organisation();
  for (const { id } of [org, other]) await allowOrigin(server.deps, OPERATOR, id, origin);
  const browser = await (await org.account()).signedIn();
  const mint = async (embed: object) =>
    (await browser.post('/session/learner-token', { embed })).outcome;
  expect(await mint({ org: org.id, origin })).toBe('200');
  expect(await mint({ org: other.id, origin })).toBe('403 NOT_A_MEMBER');
  expect(await mint({ org: org.id, origin: 'https://x.example' })).toBe('403 ORIGIN_NOT_ALLOWED');
  expect(await mint({ org: org.id, origin: '*' })).toBe('400 INVALID_REQUEST');
});

it('signs out with a learner token, which ends only the session that minted it', async () => {
  const account = await org.account();
  const [shared, own] = [await account.signedIn(), await account.signedIn()];
  const { token } = (await shared.post('/session/learner-token')).body;
  const minted = await org.learner().getToken();
  for (const each of [token, minted]) {
    const page = server.visitor({ Authorization: `Bearer ${each}` });
    expect((await page.post('/me/sign-out')).outcome).toBe('200');
  }
  expect(await shared.session()).toBeNull();
  expect(await own.session()).not.toBeNull();
});
