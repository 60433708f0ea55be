import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { outbox } from '../../platform/outbox/tables';
import { newcomer, PASSWORD } from '../../../test/support/accounts';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const account = await server.account({ role: 'quinl' });
const quinl = await account.signedIn();
const { post, signIn } = server.visitor();
const create = (form: object) => quinl.post('/provider/users', form);
const tokenFor = async ({ email }: { email: string }) => (await server.mailTo(email))[0]!.token;

async function act(action: string, ...userIds: string[]) {
  const { outcomes } = (await quinl.post('/provider/user-actions', { action, userIds })).body;
  return outcomes.map(({ code = 'ok' }) => code);
}

it('creates an admin with their organisation, once, and edits its subscription', async () => {
  const organisation = { name: 'Ffôn Cyf', seats: 1, lastDay: '2099-01-31' };
  const form = newcomer({ role: 'admin', organisation, lastName: 'Zéphyr' });
  const clicks = await Promise.all([create(form), create(form)]);
  expect(clicks.map(({ outcome }) => outcome).sort()).toEqual(['200', '409 EMAIL_TAKEN']);

  for (const search of ['ffon', 'zephyr', form.email]) {
    expect((await quinl.get(`/provider/organisations?search=${search}`)).body.rows).toMatchObject([
      {
        subscription: { seats: 1, seatsUsed: 0, endsAt: '2099-01-31T23:59:59.999Z' },
        admins: [{ email: form.email }],
      },
    ]);
  }
  const [{ id }] = (await quinl.get('/provider/organisations?search=ffon')).body.rows;
  const employee = () => create(newcomer({ role: 'employee', organisationId: id }));
  const resize = async (seats: number, which = id) =>
    (
      await quinl.call('PUT', `/provider/organisations/${which}/subscription`, {
        seats,
        lastDay: null,
      })
    ).outcome;
  expect([(await employee()).outcome, (await employee()).outcome]).toEqual(['200', '409 NO_SEATS']);
  expect([await resize(2), (await employee()).outcome]).toEqual(['200', '200']);
  expect([await resize(1), await resize(1, 'provider')]).toEqual([
    '409 SEATS_IN_USE',
    '404 NOT_FOUND',
  ]);
  expect((await quinl.get(`/provider/users?organisationId=${id}`)).body.total).toBe(3);
  expect(await server.auditOf(id)).toEqual(['organisation.created', 'subscription.changed']);
});

it('needs an organisation for an employee, and never the provider', async () => {
  for (const organisationId of [undefined, 'provider']) {
    expect((await create(newcomer({ role: 'employee', organisationId }))).status).toBe(400);
  }
});

it('creates a plain user, with or without a temporary password', async () => {
  const [chooses, given] = [newcomer(), newcomer({ password: PASSWORD })];
  await create(chooses);
  const { id } = (await create(given)).body;
  expect((await create(given)).outcome).toBe('409 EMAIL_TAKEN');
  await post('/auth/reset-password', { token: await tokenFor(chooses), password: PASSWORD });
  expect((await signIn({ ...chooses, password: PASSWORD })).body.session.role).toBe('user');

  expect((await signIn(given)).outcome).toBe('403 EMAIL_NOT_VERIFIED');
  expect(await act('send-verification', id)).toEqual(['ok']);
  await post('/auth/verify-email', { token: await tokenFor(given) });
  expect(await act('send-verification', id)).toEqual(['ALREADY_MEMBER']);
  expect(await act('delete', id)).toEqual(['ok']);
  expect((await signIn(given)).status).toBe(401);
  expect((await server.auditOf(id)).at(0)).toBe('account.created');
});

it("resets an admin's MFA, and keeps the last quinl until another has joined", async () => {
  const admin = await (await server.organisation()).leader();
  expect(await act('reset-mfa', admin.id, account.member.id)).toEqual(['ok', 'PERMISSION_DENIED']);
  expect(await admin.session()).toBeNull();
  const heir = newcomer({ role: 'quinl' });
  const { id } = (await create(heir)).body;
  // The caller is dealt with last, whatever the order asked for.
  expect(await act('delete', account.member.id, account.id)).toEqual(['NOT_FOUND', 'LAST_ADMIN']);
  await post('/auth/accept-invitation', { token: await tokenFor(heir), password: PASSWORD });
  expect((await signIn({ ...heir, password: PASSWORD })).body.session.role).toBe('quinl');
  expect(await act('delete', id)).toEqual(['ok']);
});

it('sends a test e-mail, and lists a failed delivery until a retry delivers it', async () => {
  expect((await quinl.post('/provider/test-email')).body).toEqual({
    to: account.email,
    error: null,
  });
  expect(await server.mailTo(account.email)).toMatchObject([{ subject: 'Test email' }]);

  const form = newcomer();
  await create(form);
  const { orm, write } = server.deps.database;
  const failure = { status: 'failed', lastError: '550 No such mailbox' } as const;
  await write([orm.update(outbox).set(failure).where(eq(outbox.recipient, form.email))]);
  const { rows } = (await quinl.get('/provider/failed-deliveries')).body;
  expect(rows).toMatchObject([
    { recipient: form.email, lastError: failure.lastError, nextTryAt: null },
  ]);
  await quinl.post(`/provider/failed-deliveries/${rows[0].id}/retry`);
  expect(await server.mailTo(form.email)).toHaveLength(1);
  expect((await quinl.get('/provider/failed-deliveries')).body.total).toBe(0);
  expect(await server.auditOf(rows[0].id)).toEqual(['delivery.retried']);
});

it("changes the operator's details, which the public pages then show", async () => {
  expect(
    (await quinl.call('PATCH', '/provider/settings', { contactEmail: 'nonsense' })).status,
  ).toBe(400);
  await quinl.call('PATCH', '/provider/settings', { legalName: 'Quay <Training> Ltd' });
  expect((await quinl.get('/provider/settings')).body).toMatchObject({ termsVersion: '1' });
  expect(await (await fetch(`${server.url}/privacy-policy`)).text()).toContain(
    'Quay &lt;Training&gt; Ltd',
  );
});
