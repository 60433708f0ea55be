import { expect, it } from 'vitest';
import { serverWithReceiver } from '../../../test/support/webhooks';

const { server, listening } = await serverWithReceiver();
const SPAN = { from: '2020-01-06', until: '2099-06-30' };

it('sets and ends a span, with a webhook and an audit event for each real change', async () => {
  const { org, admin, collect } = await listening();
  const { id } = (await org.account()).member;
  const host = server.visitor({ Authorization: `Bearer ${org.key.secret}` });
  const path = `/members/${id}/absence`;
  await collect();
  for (const caller of [host, admin])
    expect((await caller.call('PUT', path, SPAN)).body).toMatchObject({
      absence: SPAN,
      isAway: true,
    });
  expect(await collect()).toMatchObject([
    { type: 'member.updated', data: { member: { absence: SPAN } } },
  ]);
  for (const caller of [host, admin])
    expect((await caller.call('DELETE', path)).body).toMatchObject({
      absence: null,
      isAway: false,
    });
  expect(await collect()).toMatchObject([
    { type: 'member.updated', data: { member: { absence: null } } },
  ]);
  expect((await server.auditOf(id)).filter((type) => /away|back/.test(type))).toEqual([
    'member.away',
    'member.back',
  ]);
  const later = { from: '2099-01-01', until: null };
  expect((await host.call('PUT', path, later)).body).toMatchObject({
    absence: later,
    isAway: false,
  });
});

it.each([
  [{ from: '2027-02-29', until: null }, /from: Give a date that exists/],
  [{ from: '2099-03-02', until: '2099-03-01' }, /until: Choose a last day/],
  [{ ...SPAN, reason: 'Maternity leave' }, /No reason is stored/],
])('refuses %j', async (body, message) => {
  const admin = await (await server.organisation()).leader();
  const reply = await admin.call('PUT', `/members/${admin.id}/absence`, body);
  expect([reply.status, reply.body.error.message]).toEqual([400, expect.stringMatching(message)]);
});

it('is open to a manager only for those beneath them, and never for a leaver', async () => {
  const org = await server.organisation();
  const [admin, head, lead] = [
    await org.leader(),
    await org.leader('manager'),
    await org.leader('manager'),
  ];
  const [{ member: carer }, { member: other }] = [await org.account(), await org.account()];
  await admin.call('PATCH', `/members/${lead.id}`, { managerId: head.id });
  await admin.call('PATCH', `/members/${carer.id}`, { managerId: lead.id });
  const statuses = (caller: typeof head, people: { id: string }[]) =>
    Promise.all(
      people.map(
        async ({ id }) => (await caller.call('PUT', `/members/${id}/absence`, SPAN)).status,
      ),
    );
  expect(await statuses(head, [carer, other, head])).toEqual([200, 404, 404]);
  expect(await statuses(lead, [head])).toEqual([404]);
  await admin.act('deactivate', [other.id]);
  const refused = await admin.call('PUT', `/members/${other.id}/absence`, SPAN);
  expect(refused.body.error.code).toBe('MEMBER_DEACTIVATED');
});
