import { createHostClient, isCyberShieldError } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { createApiKey } from '../../people/api-keys/operations';
import { OPERATOR } from '../../platform/audit/record';
import { newcomer } from '../../../test/support/accounts';
import { refusal } from '../../../test/support/api';
import type { TestOrganisation } from '../../../test/support/server';
import { sharedServer } from '../../../test/support/shared-server';
import { changeSubscription } from '../../billing/subscriptions/manual';
import { SCOPES, type Scope } from '../../platform/http/scopes';

const server = await sharedServer();
const hostOf = (org: TestOrganisation, apiKey = org.key.secret) =>
  createHostClient({ server: server.url, apiKey });
const ADA = { externalId: 'e-1', name: 'Ada Reid', email: 'ada@example.com' };

const changesTo = ({ members }: ReturnType<typeof hostOf>, id: string) => [
  () => members.change(id, { department: 'IT' }),
  () => members.reset(id),
  () => members.deactivate(id),
  () => members.delete(id),
];
async function outcomesOf(calls: (() => Promise<unknown>)[]) {
  const outcomes = [];
  for (const call of calls) outcomes.push(await refusal(call()));
  return outcomes;
}

it('saves a member by their outside id, any number of times, and their token finds them', async () => {
  const org = await server.organisation();
  const { members } = hostOf(org);
  const boss = await members.save({ externalId: 'm-1', name: 'Bea Lomax', role: 'manager' });
  const first = await members.save({ ...ADA, department: 'Finance', managerId: boss.id });
  const again = await members.save({ ...ADA, name: 'Ada Roe', email: 'Roe@Example.com' });
  expect(again).toMatchObject({
    ...{ id: first.id, externalId: 'e-1', name: 'Ada Roe', email: 'roe@example.com' },
    ...{ department: 'Finance', manager: { id: boss.id }, status: 'active' },
  });
  await org
    .learner({ ...ADA, name: 'Ada Roe' })
    .inModule('introduction')
    .pass();
  expect(await members.find('e-1')).toMatchObject({ id: first.id, completedModules: 1 });
  expect(await members.find('nobody')).toBeUndefined();
  expect((await members.list()).total).toBe(2);
  expect(await server.mailTo(ADA.email)).toEqual([]);
});

it('never answers a missing id with somebody else', async () => {
  const { members, progress, certificates } = hostOf(await server.organisation());
  const { id } = await members.save({ ...ADA, externalId: 42 });
  expect(await members.find(42)).toMatchObject({ id });
  expect(await members.find(undefined as never)).toBeUndefined();
  const calls = [
    () => members.find(''),
    () => progress.list({ memberId: '' }),
    () => certificates.list({ memberId: '' }),
  ];
  expect(new Set(await outcomesOf(calls))).toEqual(new Set(['400 INVALID_REQUEST']));
});

it('invites, resets, deactivates and erases, audited, and never brings a leaver back', async () => {
  const org = await server.organisation();
  const { members } = hostOf(org);
  const invited = await members.invite({ ...newcomer(), role: 'employee' });
  expect(await server.mailTo(invited.email!)).toHaveLength(1);

  await org.learner(ADA).inModule('introduction').pass();
  const { id } = (await members.find('e-1'))!;
  expect(await members.reset(id)).toEqual({ reset: 1 });
  expect((await members.getRecord(id)).courses[0]!.cycles).toHaveLength(2);
  expect(await members.deactivate(id)).toMatchObject({ status: 'deactivated' });
  expect(await refusal(members.save(ADA))).toBe('403 MEMBER_DEACTIVATED');
  await members.delete(id);
  expect((await server.auditOf(id)).slice(-3)).toEqual([
    'course.reset',
    'member.deactivated',
    'member.deleted',
  ]);
});

it('never creates, alters or removes an admin', async () => {
  const org = await server.organisation();
  const host = hostOf(org);
  const { member, email } = await org.account({ role: 'admin' });
  const { id } = await host.members.save(ADA);
  const calls = [
    ...changesTo(host, member.id),
    () => host.members.change(id, { role: 'admin' }),
    () => host.members.invite({ ...newcomer(), role: 'admin' }),
  ];
  expect(new Set(await outcomesOf(calls))).toEqual(new Set(['403 PERMISSION_DENIED']));
  const saved = await host.members.save({
    externalId: 'a-1',
    name: 'Someone Else',
    email,
    role: 'employee',
  });
  expect(saved).toMatchObject({ id: member.id, name: member.name, role: 'admin' });
});

it('reaches nobody in another organisation', async () => {
  const [ours, theirs] = [hostOf(await server.organisation()), hostOf(await server.organisation())];
  const { id } = await theirs.members.save({ ...ADA, role: 'manager' });
  const calls = [
    ...changesTo(ours, id),
    () => ours.members.getRecord(id),
    () => ours.certificates.download({ id: 'any', memberId: id }),
    () => ours.members.save({ ...ADA, managerId: id }),
  ];
  expect(new Set(await outcomesOf(calls))).toEqual(new Set(['404 NOT_FOUND']));
  expect(await ours.members.find(ADA.externalId)).toBeUndefined();
});

it('takes an empty id for a manager who does not exist, whichever way it comes', async () => {
  const org = await server.organisation();
  const [{ members }, admin] = [hostOf(org), await org.leader()];
  const managerId = '';
  const save = () => refusal(members.save({ ...ADA, managerId }));
  expect(await save()).toBe('404 NOT_FOUND');
  const { id } = await members.save(ADA);
  const person = { firstName: 'Bea', lastName: 'Lomax', email: 'bea@example.com', managerId };
  expect([
    await save(),
    (await admin.post('/members', person)).outcome,
    (await admin.call('PATCH', `/members/${id}`, { managerId })).outcome,
    await admin.act('assign', [id], { managerId }),
  ]).toEqual(Array(4).fill('404 NOT_FOUND'));
});

it.each<[Scope, number[]]>([
  ['members:read', [0]],
  ['records:read', [1, 2, 3]],
  ['members:write', [4, 5, 6, 7, 8]],
])('needs %s for just what that names', async (scope, needing) => {
  const org = await server.organisation();
  const { id } = await hostOf(org).members.save(ADA);
  const scopes = SCOPES.filter((each) => each !== scope);
  const host = hostOf(
    org,
    (await createApiKey(server.deps, OPERATOR, org.id, { name: 'Narrow', scopes })).secret,
  );
  const outcomes = await outcomesOf([
    () => host.members.list(),
    () => host.members.getRecord(id),
    () => host.progress.list(),
    () => host.certificates.list(),
    () => host.members.save(ADA),
    ...changesTo(host, id),
  ]);
  expect(outcomes).toEqual(
    outcomes.map((_, index) => (needing.includes(index) ? '403 SCOPE_MISSING' : 'accepted')),
  );
});

it('gives a typed error with no seat left, and lets leavers go during a lapse', async () => {
  const org = await server.organisation(1);
  const host = hostOf(org);
  const { id } = await host.members.save(ADA);
  const error = await host.members
    .save({ externalId: 'e-2', name: 'Bea Lomax' })
    .catch((thrown: unknown) => thrown);
  expect([isCyberShieldError(error, 'NO_SEATS'), isCyberShieldError(error, 'NOT_FOUND')]).toEqual([
    true,
    false,
  ]);

  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: 1 });
  const lapsed = '403 SUBSCRIPTION_LAPSED';
  expect(
    await outcomesOf([
      () => host.progress.list(),
      () => host.members.save(ADA),
      ...changesTo(host, id),
    ]),
  ).toEqual(['accepted', lapsed, lapsed, lapsed, 'accepted', 'accepted']);
});
