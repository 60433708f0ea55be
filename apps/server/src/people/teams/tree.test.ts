import { and, eq } from 'drizzle-orm';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../../test/support/server';
import { sharedServer } from '../../../test/support/shared-server';
import { organisationShaped } from '../../../test/support/tree';
import { webhookMessages } from '../../integrations/webhooks/tables';
import { isConflict } from '../../platform/db/preconditions';
import { findMember } from '../members/find';
import { managerChanges } from './assign';
import { circlesIn, withoutCircles } from './circles';

const server = await sharedServer();
const { deps } = server;
const LINE = { Ann: null, Bo: 'Ann', Cy: 'Bo', Di: 'Cy', eve: 'Di', fay: 'Cy' } as const;

describe('a circle', () => {
  it('is refused by the console and by a key, naming the people in it', async () => {
    const { admin, key, ids, managers } = await organisationShaped(server, LINE);
    const managerId = ids.Cy;
    const action = { action: 'assign', memberIds: [ids.Ann], managerId };
    const replies = [
      (await admin.call('PATCH', `/members/${ids.Ann}`, { managerId })).body.error,
      (await key.call('PATCH', `/members/${ids.Ann}`, { managerId })).body.error,
      (await key.call('PUT', '/members', { externalId: 'Ann', name: 'Anne', managerId })).body
        .error,
      (await admin.post('/member-actions', action)).body.outcomes[0],
    ];
    for (const { code, message } of replies) {
      expect(code).toBe('INVALID_REQUEST');
      expect(message).toContain('Ann would report to Cy, who reports to Bo, who reports to Ann.');
    }
    expect(await managers()).toEqual(LINE);
  });

  it('is refused in the commit, when each of two edits was sound as it was read', async () => {
    const { ids } = await organisationShaped(server, { Ann: null, Bo: 'Ann', Cy: null, Di: 'Cy' });
    const first = await managerChanges(deps, (await findMember(deps, ids.Ann))!, ids.Di);
    const second = await managerChanges(deps, (await findMember(deps, ids.Cy))!, ids.Bo);
    await deps.database.write(first);
    await expect(deps.database.write(second)).rejects.toSatisfy(isConflict);
  });

  it('is refused to one of two servers that are asked at once, by name', async () => {
    const { org, key, ids } = await organisationShaped(server, { Ann: null, Bo: null });
    const twin = await startServer({ dataDir: server.dataDir });
    onTestFinished(() => twin.stop());
    const other = twin.visitor({ Authorization: `Bearer ${org.key.secret}` });
    const replies = await Promise.all([
      key.call('PATCH', `/members/${ids.Ann}`, { managerId: ids.Bo }),
      other.call('PATCH', `/members/${ids.Bo}`, { managerId: ids.Ann }),
    ]);
    expect(replies.flatMap(({ body }) => body.error?.message ?? [])).toEqual([
      expect.stringMatching(/^(Ann would report to Bo|Bo would report to Ann), who/),
    ]);
  });

  it('is left out of a batch, with any that leaving it out uncovers', async () => {
    const { ids } = await organisationShaped(server, { Ann: null, Bo: 'Ann', Cy: null, Di: 'Cy' });
    const swap = [
      { id: ids.Ann, managerId: ids.Bo },
      { id: ids.Bo, managerId: null },
    ];
    expect(await withoutCircles(deps, swap)).toEqual(swap);
    const links = [{ id: ids.Bo, managerId: ids.Bo }, swap[0]!, { id: ids.Cy, managerId: ids.Ann }];
    expect(await withoutCircles(deps, links)).toEqual([links[2]]);
  });

  it('is not made by a return, which says who was left out', async () => {
    const { admin, ids, managers } = await organisationShaped(server, {
      Ann: null,
      Bo: 'Ann',
      cy: 'Ann',
    });
    await admin.act('deactivate', [ids.Ann]);
    await admin.call('PATCH', `/members/${ids.Ann}`, { managerId: ids.Bo });
    const reply = await admin.post('/member-actions', {
      action: 'reactivate',
      memberIds: [ids.Ann],
    });
    expect(reply.body.outcomes[0].message).toContain('Bo would report to Ann, who reports to Bo.');
    expect(await managers()).toEqual({ Ann: 'Bo', Bo: null, cy: 'Ann' });
  });
});

describe('a manager who leaves', () => {
  it.each(['deactivate', 'delete', 'set-role'])(
    'by %s hands their people up, and hosts hear of each',
    async (action) => {
      const { admin, ids, managers } = await organisationShaped(server, LINE);
      const hook = { url: 'https://hr.example/hook', events: ['member.updated'] };
      const { id } = (await admin.post('/organisation/webhooks', hook)).body;
      await admin.act(action, [ids.Cy], { role: 'employee' });
      expect(await managers()).toMatchObject({ Di: 'Bo', fay: 'Bo', eve: 'Di' });
      for (const memberId of [ids.Di, ids.fay]) {
        const sent = await deps.database.orm
          .select({ data: webhookMessages.data })
          .from(webhookMessages)
          .where(and(eq(webhookMessages.webhookId, id), eq(webhookMessages.memberId, memberId)));
        expect(sent).toMatchObject([{ data: { member: { managerId: ids.Bo } } }]);
      }
    },
  );

  it('gets the same team back, in whatever order a line of them leaves and returns', async () => {
    const { admin, ids, managers } = await organisationShaped(server, LINE);
    const gone = new Set<string>();
    const nearest = (name: string | null): string | null =>
      name && gone.has(name) ? nearest(LINE[name as keyof typeof LINE]) : name;
    const names = fc.noBias(fc.constantFrom('Ann', 'Bo', 'Cy', 'Di', 'eve'));
    for (const name of fc.sample(names, { seed: 15, numRuns: 50 })) {
      const action = gone.delete(name) ? 'reactivate' : (gone.add(name), 'deactivate');
      expect(await admin.act(action, [ids[name]])).toEqual(['ok']);
      const expected = Object.entries(LINE).map(([each, manager]) => [each, nearest(manager)]);
      expect(await managers()).toEqual(Object.fromEntries(expected));
    }
  });

  it('is given the people of a manager who was erased meanwhile', async () => {
    const { admin, ids, managers } = await organisationShaped(server, LINE);
    await admin.act('deactivate', [ids.Bo, ids.Di]);
    await admin.act('delete', [ids.Cy, ids.Di]);
    await admin.act('reactivate', [ids.Bo]);
    expect(await managers()).toEqual({ Ann: null, Bo: 'Ann', eve: 'Bo', fay: 'Bo' });
  });
});

it.each([
  ['Bo', 'Di', { Ann: null, Bo: 'Ann', Cy: 'Bo', eve: 'Bo', fay: 'Cy' }],
  ['Di', 'Bo', { Ann: null, Di: 'Ann', Cy: 'Di', eve: 'Di', fay: 'Cy' }],
  ['Ann', 'Cy', { Ann: null, Bo: 'Ann', Di: 'Ann', eve: 'Di', fay: 'Ann' }],
  ['Bo', 'Ann', { Bo: null, Cy: 'Bo', Di: 'Cy', eve: 'Di', fay: 'Cy' }],
] as const)('keeps %s in the higher place when %s is merged in', async (kept, other, expected) => {
  const { admin, ids, managers } = await organisationShaped(server, LINE);
  await admin.post(`/members/${ids[kept]}/merge`, { duplicateId: ids[other] });
  expect(await managers()).toEqual(expected);
});

it('never has a circle, nor anyone under a leaver or an employee, whatever is done', async () => {
  const shape = { ...LINE, Gus: 'Ann', Hal: 'Gus', Ida: 'Hal', Jo: null, Kit: 'Jo', Lu: 'Kit' };
  const { admin, ids } = await organisationShaped(server, shape);
  const person = fc.constantFrom(...Object.values(ids));
  const moves: ((id: string, other: string) => Promise<{ status: number }>)[] = [
    ...['assign', 'assign', 'assign', 'deactivate', 'deactivate', 'reactivate', 'reactivate'].map(
      (action) => (id: string, managerId: string) =>
        admin.post('/member-actions', { action, memberIds: [id], managerId }),
    ),
    ...['employee', 'manager', 'manager'].map(
      (role) => (id: string) => admin.call('PATCH', `/members/${id}`, { role }),
    ),
  ];
  const steps = fc.noBias(fc.tuple(fc.nat(moves.length - 1), person, person));
  for (const [n, [move, id, other]] of fc.sample(steps, { seed: 15, numRuns: 150 }).entries()) {
    const reply = await (n % 15 === 14
      ? admin.post(`/members/${id}/merge`, { duplicateId: other })
      : moves[move]!(id, other));
    expect(reply.status).toBeLessThan(500);
    const rows: { id: string; role: string; status: string; manager: { id: string } | null }[] = (
      await admin.get('/members?status=all&pageSize=100')
    ).body.rows;
    const managerOf = new Map(rows.map(({ id, manager }) => [id, manager?.id ?? null]));
    expect(circlesIn(managerOf)).toEqual([]);
    const unable = rows.filter(({ role, status }) => role === 'employee' || status !== 'active');
    expect(unable.filter(({ id }) => [...managerOf.values()].includes(id))).toEqual([]);
  }
});

it("lets a key set an admin's manager, and nothing else of theirs", async () => {
  const { admin, key, ids } = await organisationShaped(server, { Ann: null });
  const change = (body: object) => key.call('PATCH', `/members/${admin.id}`, body);
  expect((await change({ managerId: ids.Ann })).body.manager.name).toBe('Ann');
  expect((await change({ managerId: null, role: 'manager' })).outcome).toBe(
    '403 PERMISSION_DENIED',
  );
  const saved = await key.call('PUT', '/members', {
    ...{ externalId: 'boss', name: 'Other Name', email: admin.person.email, managerId: null },
  });
  expect(saved.body).toMatchObject({ id: admin.id, name: 'Ada Reid', manager: null });
});
