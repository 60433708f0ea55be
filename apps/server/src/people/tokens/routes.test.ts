import { createHostClient } from '@cybershield/sdk';
import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { createApiKey } from '../api-keys/operations';
import { OPERATOR } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import { countSeats } from '../members/seats';
import { deactivateMember, reactivateMember } from '../members/status';
import { members, type Member } from '../members/tables';
import { refusal, testLearner } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();
const { database } = server.deps;

async function addMember(organisationId: string, fields: Partial<Member>) {
  const id = crypto.randomUUID();
  const member = { id, organisationId, name: 'Listed Person', createdAt: 0 };
  const row = { ...member, role: 'employee', status: 'active', ...fields } as const;
  await database.write([database.orm.insert(members).values(row)]);
  return id;
}

it('creates a member on first use, once, whichever key is used', async () => {
  const org = await server.organisation();
  const ada = org.learner({ externalId: '42' });
  await Promise.all([ada.getToken(), ada.getToken(), ada.getToken()]);
  const second = await createApiKey(server.deps, OPERATOR, org.id, {
    name: 'Second',
    scopes: ['tokens:create'],
  });
  const host = createHostClient({ server: `${server.url}/`, apiKey: second.secret });
  await host.createLearnerToken({ externalId: 42, name: 'Ada Reid', email: '' });

  expect(await countSeats(database, org.id)).toEqual({ used: 1, seats: 100 });
  const { id } = await org.memberOf(ada);
  expect(
    await database.orm.select().from(auditEvents).where(eq(auditEvents.subjectId, id)),
  ).toMatchObject([
    { type: 'member.created', actorKind: 'api-key', actorId: org.key.id, address: '127.0.0.1' },
  ]);
});

it("keeps two organisations' people apart, even with the same id and address", async () => {
  const person = { externalId: 'same', email: 'same@staff.example' };
  const [ours, theirs] = [await server.organisation(), await server.organisation()];
  await ours.learner(person).inModule('introduction').pass();
  const { courses } = await theirs.learner(person).client.getProgress();
  expect(courses[0]?.completedModules).toBe(0);
});

it('joins the member with the same address, unless they already have another id', async () => {
  const org = await server.organisation();
  const listed = await addMember(org.id, { email: 'jo@staff.example', role: 'manager' });
  const [jo, other] = [' Jo@Staff.Example ', 'jo@staff.example'].map((email) =>
    org.learner({ email }),
  );
  await jo!.getToken();
  await other!.getToken();
  expect(await org.memberOf(jo!)).toMatchObject({
    id: listed,
    name: 'Listed Person',
    role: 'manager',
  });
  expect((await org.memberOf(other!)).id).not.toBe(listed);
});

it.each([
  ["Robert'); DROP TABLE members;--", "Robert'); DROP TABLE members;--"],
  ['<script>alert(1)</script>', '<script>alert(1)</script>'],
  ['  Sia\u0302n \t Ŵyn\n', 'Siân Ŵyn'],
  ['李', '李'],
  ['𠮷'.repeat(100), '𠮷'.repeat(100)],
])('stores the name %j as text', async (name, stored) => {
  const org = await server.organisation();
  const learner = org.learner({ name });
  await learner.getToken();
  expect((await org.memberOf(learner)).name).toBe(stored);
});

it('gives one admin a free seat, and refuses a newcomer when the rest are taken', async () => {
  const org = await server.organisation(2);
  await addMember(org.id, { role: 'admin' });
  await addMember(org.id, { role: 'admin' });
  const seated = org.learner();
  await seated.getToken();
  expect(await refusal(org.learner().getToken())).toBe('409 NO_SEATS');
  expect(await refusal(seated.getToken())).toBe('accepted');
});

it("frees a leaver's seat, and never reactivates them through a token", async () => {
  const org = await server.organisation(1);
  const leaver = org.learner();
  await leaver.getToken();
  await deactivateMember(server.deps, OPERATOR, await org.memberOf(leaver));
  expect(await refusal(leaver.getToken())).toBe('403 MEMBER_DEACTIVATED');
  await org.learner().getToken();
  await expect(reactivateMember(server.deps, OPERATOR, await org.memberOf(leaver))).rejects.toThrow(
    /No seat is free/,
  );
});

it('needs a key with the right scope', async () => {
  const org = await server.organisation();
  const details = { name: 'Reports', scopes: ['records:read' as const] };
  const { secret } = await createApiKey(server.deps, OPERATOR, org.id, details);
  expect(await refusal(testLearner(server.url, secret).getToken())).toBe('403 SCOPE_MISSING');
  expect(await refusal(testLearner(server.url, 'cs_key_guess').getToken())).toBe('401 KEY_INVALID');
});

it.each([
  ['employee', 'Jo Married'],
  ['admin', 'Listed Person'],
] as const)("follows only a change in the host's name for an %s", async (role, expected) => {
  const org = await server.organisation();
  await addMember(org.id, { email: 'jo@staff.example', role });
  const jo = org.learner({ name: 'Jo Single', email: 'jo@staff.example' });
  await jo.getToken();
  await jo.getToken();
  expect((await org.memberOf(jo)).name).toBe('Listed Person');
  await org.learner({ ...jo.person, name: 'Jo Married' }).getToken();
  expect((await org.memberOf(jo)).name).toBe(expected);
});
