import { eq } from 'drizzle-orm';
import { afterAll, expect, it } from 'vitest';
import { auditEvents } from '../../platform/audit/tables';
import { members } from '../../people/members/tables';
import { newcomer, PASSWORD } from '../../../test/support/accounts';
import { BASICS, refusal } from '../../../test/support/api';
import { startShop } from '../../../test/support/stripe';

const shop = await startShop({ env: { LOG_LEVEL: 'silent' } });
afterAll(shop.stop);
const quinl = await (await shop.account({ role: 'quinl' })).signedIn();
const create = (form: object) => quinl.post('/provider/users', newcomer(form));
const at = (id: string) => `/provider/organisations/${id}`;
const setLastDay = (id: string, lastDay: string) =>
  quinl.call('PUT', `${at(id)}/subscription`, { seats: 9, lastDay });
const erase = async (id: string, name: string, password = PASSWORD) =>
  (await quinl.post(`${at(id)}/erase`, { name, password })).outcome;
const typesFound = async (search: string) =>
  (await quinl.get(`/security/events?search=${search}`)).body.rows.map(
    ({ type }: { type: string }) => type,
  );

async function resend(id: string) {
  const action = { action: 'send-verification', userIds: [id] };
  return (await quinl.post('/provider/user-actions', action)).body.outcomes[0].code;
}

it.each(['2031-02-31', '2031-02', '', '0031-01-31', '2301-01-31'])(
  'refuses the mistyped date "%s"',
  async (day) => {
    const replies = [
      await create({ role: 'admin', organisation: { name: 'Slip Ltd', seats: 1, lastDay: day } }),
      await setLastDay((await shop.organisation()).id, day),
      await quinl.call('PATCH', '/provider/settings', { termsDate: day }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([400, 400, 400]);
  },
);

it.each([{ lastday: '2099-01-31' }, { lastDay: '2020-01-31' }])(
  'creates no customer with %j',
  async (end) => {
    const organisation = { name: 'Slip Ltd', seats: 1, ...end };
    const { status, body } = await create({ role: 'admin', organisation });
    expect([status, body.error?.message]).toEqual([400, expect.stringMatching(/lastday/i)]);
  },
);

it('invites nobody who belongs to another organisation, until they have left it', async () => {
  const [home, other] = [await shop.organisation(), await shop.organisation()];
  const { email, member } = await home.account();
  const founder = { email, role: 'admin', organisation: { name: 'Poached Ltd', seats: 1 } };
  for (const form of [
    founder,
    { email, role: 'manager', organisationId: other.id },
    { email, role: 'quinl' },
  ]) {
    const { outcome, body } = await create(form);
    expect([outcome, body.error?.message]).toEqual([
      '409 EMAIL_TAKEN',
      expect.stringContaining('Test Ltd'),
    ]);
  }
  expect((await quinl.get('/provider/organisations?search=poached')).body.total).toBe(0);
  const invited = (await (await other.leader()).post('/members', newcomer({ email }))).body;
  expect(await resend(invited.id)).toBe('EMAIL_TAKEN');
  await (await home.leader()).act('deactivate', [member.id]);
  expect((await create(founder)).outcome).toBe('200');
});

it('invites only an admin, who can renew it, into a lapsed organisation', async () => {
  const { id: organisationId } = await shop.organisation();
  const earlier = (await create({ role: 'employee', organisationId })).body;
  await setLastDay(organisationId, '2020-01-31');
  const outcomes = [await resend(earlier.id)];
  for (const role of ['employee', 'manager', 'admin'])
    outcomes.push((await create({ role, organisationId })).outcome);
  const refused = '403 SUBSCRIPTION_LAPSED';
  expect(outcomes).toEqual(['SUBSCRIPTION_LAPSED', refused, refused, '200']);
});

it('lets its admin or the provider rename an organisation', async () => {
  const org = await shop.organisation();
  const admin = await org.leader();
  const nameNow = async () => (await admin.session()).member.organisationName;
  expect((await admin.call('PATCH', '/organisation', { name: ' ' })).status).toBe(400);
  await admin.call('PATCH', '/organisation', { name: 'Tŷ Gwyn' });
  expect(await nameNow()).toBe('Tŷ Gwyn');
  await quinl.call('PATCH', at(org.id), { name: 'White House' });
  expect(await nameNow()).toBe('White House');
  expect((await shop.auditOf(org.id)).slice(1)).toEqual([
    'organisation.renamed',
    'organisation.renamed',
  ]);
  for (const id of ['provider', 'unknown'])
    expect((await quinl.call('PATCH', at(id), { name: 'Other Ltd' })).status).toBe(404);
});

it("finds an organisation's events by its name, for the provider", async () => {
  await create({ role: 'admin', organisation: { name: 'Zéphyr Quay', seats: 1 } });
  expect((await typesFound('zephyr')).sort()).toEqual(['member.created', 'organisation.created']);
  expect(await typesFound('zephyr+member')).toEqual(['member.created']);
});

it('deletes an organisation with all its records, once its name and a password confirm it', async () => {
  const [org, bystander] = [await shop.organisation(), await shop.organisation()];
  const [admin, manager, learner] = [
    await org.leader(),
    await org.leader('manager'),
    org.learner(),
  ];
  await admin.post('/members', newcomer({ managerId: manager.id }));
  const assignment = {
    training: [{ courseId: BASICS }],
    audience: 'everyone',
    dueOn: null,
    days: 30,
  };
  expect((await admin.post('/organisation/assignments', assignment)).status).toBe(200);
  await learner.passCourse(BASICS);
  await bystander.account();
  await quinl.call('PATCH', at(org.id), { name: 'Closing Ltd' });
  expect([
    await erase(org.id, 'Test Ltd'),
    await erase(org.id, 'Closing Ltd', 'a wrong guess'),
    await erase('provider', 'CyberShield'),
    await erase(org.id, 'Closing Ltd'),
    await erase(org.id, 'Closing Ltd'),
  ]).toEqual([
    '400 INVALID_REQUEST',
    '422 PASSWORD_INCORRECT',
    '404 NOT_FOUND',
    '200',
    '404 NOT_FOUND',
  ]);

  const { orm } = shop.deps.database;
  const peopleIn = ({ id }: typeof org) => orm.$count(members, eq(members.organisationId, id));
  expect([await peopleIn(org), await peopleIn(bystander)]).toEqual([0, 1]);
  expect((await admin.session()).role).toBe('user');
  expect(await refusal(learner.client.getProgress())).toMatch(/^40[13]/);
  expect((await shop.mailTo(admin.person.email))[0]!.subject).toBe('Closing Ltd has been deleted');
  const events = await orm.select().from(auditEvents).where(eq(auditEvents.organisationId, org.id));
  expect(events.filter(({ email, address }) => email ?? address).map(({ type }) => type)).toEqual([
    'subscription.changed',
    'organisation.deleted',
  ]);
  expect((await typesFound('closing'))[0]).toBe('organisation.deleted');
});

it('ends the Stripe subscription first, and deletes nothing if it cannot', async () => {
  const { organisationId, atStripe, view } = await shop.customer();
  shop.breakStripe(/^DELETE/, 500);
  expect(await erase(organisationId, 'Bought Ltd')).toBe('502 PAYMENTS_FAILING');
  expect((await view()).status).toBe('active');
  shop.restoreStripe();
  expect([await erase(organisationId, 'Bought Ltd'), atStripe.status]).toEqual(['200', 'canceled']);
});
