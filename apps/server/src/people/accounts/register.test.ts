import { DAY_MS, HOUR_MS } from '@cybershield/core';
import { expect, it } from 'vitest';
import { newcomer, newEmail, PASSWORD, registration } from '../../../test/support/accounts';
import { sharedServer } from '../../../test/support/shared-server';
import { findByEmail } from './find';
import { createLink } from './links';

const server = await sharedServer();
const { post } = server.visitor();

async function register(changed?: object) {
  const form = registration(changed);
  expect((await post('/auth/register', form)).outcome).toBe('200');
  const [mail] = await server.mailTo(form.email.trim().toLowerCase());
  return { ...form, link: mail!.link, token: mail!.token };
}

it('lets someone in only after they use their link, which looking at does not use up', async () => {
  const { token, link, email } = await register({ redirectTo: '/pricing?seats=12' });
  const browser = server.visitor();
  const shouted = { email: `  ${email.toUpperCase()} `, password: PASSWORD };
  expect((await browser.signIn(shouted)).outcome).toBe('403 EMAIL_NOT_VERIFIED');
  expect((await browser.signIn({ email, password: 'a wrong guess' })).outcome).toBe(
    '401 INVALID_CREDENTIALS',
  );
  expect(new URL(link).searchParams.get('redirectTo')).toBe('/pricing?seats=12');
  expect(link + Buffer.from(token, 'base64url').toString()).not.toMatch(/Ada|staff/);

  await fetch(link.replace('https://training.example', server.url));
  const inspected = await post('/auth/inspect-link', { purpose: 'verify-email', token });
  expect(inspected.body).toEqual({ name: 'Ada Reid', email });
  const uses = await Promise.all([1, 2].map(() => post('/auth/verify-email', { token })));
  expect(uses.map(({ outcome }) => outcome).sort()).toEqual(['200', '410 LINK_USED']);

  const { session } = (await browser.signIn(shouted)).body;
  expect(session).toMatchObject({ role: 'user', pending: null, member: null });
  expect(session.account.cookies).toEqual({ analytics: false, marketing: false, functional: true });
  expect(await server.auditOf(session.account.id)).toEqual([
    'account.registered',
    'sign-in.failed',
    'sign-in.failed',
    'account.verified',
    'sign-in.succeeded',
  ]);
});

it('says whether a link has expired or been altered, and sends a new one', async () => {
  const { token, email } = await register();
  for (const altered of [token.slice(0, -1), `A${token}`, '']) {
    expect((await post('/auth/verify-email', { token: altered })).outcome).toBe('400 LINK_INVALID');
  }
  expect((await post('/auth/reset-password', { token, password: PASSWORD })).outcome).toBe(
    '400 LINK_INVALID',
  );
  server.wait(DAY_MS);
  expect((await post('/auth/verify-email', { token })).outcome).toBe('410 LINK_EXPIRED');
  await post('/auth/resend-verification', { email });
  const [fresh] = await server.mailTo(email);
  expect((await post('/auth/verify-email', { token: fresh!.token })).outcome).toBe('200');
});

it('ignores a role, an organisation and a verified flag, and keeps names as typed', async () => {
  const { id: organisationId } = await server.organisation();
  const names = { firstName: '李', lastName: "O'Brien <script>" };
  const form = await register({ ...names, role: 'quinl', organisationId, emailVerified: true });
  const browser = server.visitor();
  expect((await browser.signIn(form)).outcome).toBe('403 EMAIL_NOT_VERIFIED');
  await post('/auth/verify-email', form);
  expect((await browser.signIn(form)).body.session).toMatchObject({
    role: 'user',
    member: null,
    account: names,
  });
});

it.each([
  ['/auth/resend-verification', {}],
  ['/auth/forgot-password', {}],
  ['/auth/register', { password: 'another three random words' }],
])('keeps where someone was going in the link from %s', async (path, more) => {
  const form = { ...(await register()), ...more };
  const away = await post(path, { ...form, redirectTo: '//elsewhere.example' });
  expect(away.outcome).toBe('400 INVALID_REQUEST');
  await post(path, { ...form, redirectTo: '/courses?a=1' });
  const [mail] = await server.mailTo(form.email);
  expect(new URL(mail!.link).searchParams.get('redirectTo')).toBe('/courses?a=1');
});

it.each([
  [{ redirectTo: 'https://elsewhere.example' }, 'redirectTo: Give a path'],
  [{ redirectTo: '/\\elsewhere.example' }, 'redirectTo: Give a path'],
  [{ termsAccepted: false }, 'You must accept the terms and conditions.'],
  [{ privacyAccepted: undefined }, 'You must accept the privacy policy.'],
  [{ password: 'Password1!' }, 'common weak patterns'],
  [{ email: 'ada@staff..example' }, 'Please enter a valid email address.'],
  [{ firstName: 'A' }, 'First name must be at least 2 characters.'],
])('refuses %j', async (changed, message) => {
  const { status, body } = await post('/auth/register', registration(changed));
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(message)]);
});

it('keeps neither password when two sign-ups for one address disagree', async () => {
  const first = await register();
  const second = await register({ email: first.email, password: 'heron pebble saffron' });
  const third = await register({ email: first.email, password: second.password });
  expect((await post('/auth/verify-email', first)).outcome).toBe('410 LINK_EXPIRED');
  expect(new URL(third.link).pathname).toBe('/reset-password');
  const chosen = { ...third, password: 'walnut harbour violin' };
  await post('/auth/reset-password', chosen);
  const statuses = [];
  for (const form of [first, second, chosen])
    statuses.push((await server.visitor().signIn(form)).status);
  expect(statuses).toEqual([401, 401, 200]);
});

it('asks for a password in every new link to an account that has none', async () => {
  const quinl = await (await server.account({ role: 'quinl' })).signedIn();
  const contested = async () => {
    const { email } = await register();
    return register({ email, password: 'heron pebble saffron' });
  };
  const created = async () => {
    const form = newcomer();
    await quinl.post('/provider/users', form);
    return form;
  };
  const byOwner = (email: string) => post('/auth/resend-verification', { email });
  const byProvider = async (email: string) => {
    const userIds = [(await findByEmail(server.deps, email))!.account.id];
    await quinl.post('/provider/user-actions', { action: 'send-verification', userIds });
  };
  for (const [begin, resend] of [
    [contested, byOwner],
    [contested, byProvider],
    [created, byOwner],
    [created, (email: string) => register({ email })],
  ] as const) {
    const { email } = await begin();
    await server.mailTo(email);
    await resend(email);
    const [{ link, token }] = (await server.mailTo(email)) as [{ link: string; token: string }];
    expect(new URL(link).pathname).toBe('/reset-password');
    await post('/auth/reset-password', { token, password: PASSWORD });
    expect((await server.visitor().signIn({ email, password: PASSWORD })).status).toBe(200);
  }
});

it('verifies no account that has no password, by a link that was sent earlier', async () => {
  const { email } = await register({
    email: (await register()).email,
    password: 'heron pebble saffron',
  });
  const { url, change } = createLink(
    server.deps,
    (await findByEmail(server.deps, email))!.account.id,
    'verify-email',
  );
  await server.deps.database.write([change]);
  const token = new URL(url).searchParams.get('token');
  expect((await post('/auth/verify-email', { token })).outcome).toBe('410 LINK_EXPIRED');
});

it('takes the same sign-up twice', async () => {
  const again = await register({ email: (await register()).email });
  await post('/auth/verify-email', again);
  expect((await server.visitor().signIn(again)).status).toBe(200);
});

it('leaves an existing account alone, and tells its owner', async () => {
  const owner = await server.account();
  await register({ email: owner.email, firstName: 'Mallory', password: 'heron pebble saffron' });
  expect(await server.mailTo(owner.email)).toMatchObject([
    { subject: 'You already have an account' },
  ]);
  expect((await (await owner.signedIn()).session()).account.firstName).toBe('Ada');
});

it('answers alike, up to and past each limit, whether or not an account exists', async () => {
  const known = [(await server.account()).email, (await register()).email];
  server.wait(HOUR_MS);
  async function repliesFor(email: string) {
    const browser = server.visitor();
    const replies = [];
    for (let round = 0; round < 6; round += 1) {
      replies.push(await browser.signIn({ email, password: 'a wrong guess' }));
      if (round > 3) continue;
      replies.push(await browser.post('/auth/forgot-password', { email }));
      replies.push(await browser.post('/auth/resend-verification', { email }));
    }
    for (let round = 0; round < 4; round += 1) {
      replies.push(await browser.post('/auth/register', registration({ email })));
    }
    return replies.map(({ outcome, body, headers }) => [
      outcome,
      body.error?.message ?? body,
      [...headers.keys()].join(),
    ]);
  }
  const [unknown, ...others] = await Promise.all([newEmail(), ...known].map(repliesFor));
  expect(others).toEqual([unknown, unknown]);
  expect(unknown!.filter(([outcome]) => outcome === '429 RATE_LIMITED')).toHaveLength(4);
});
