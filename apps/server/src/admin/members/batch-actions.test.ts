import { expect, it } from 'vitest';
import { BASICS } from '../../../test/support/api';
import { startProgramme } from '../../../test/support/programme';
import { sharedServer } from '../../../test/support/shared-server';

const server = await sharedServer();

async function start() {
  const programme = await startProgramme(server);
  const { org, hire, admin } = programme;
  const manager = await org.leader('manager');
  const ana = await hire({ name: 'Ana Cole', managerId: manager.id });
  const bea = await hire({ name: 'Bea Lowe' });
  /** Each person's name, with why they were skipped. */
  async function act(action: string, memberIds: string[], more?: object) {
    const { outcomes } = (await admin('POST', '/member-actions', { action, memberIds, ...more }))
      .body;
    return outcomes.map(
      ({ name, message = 'Done' }: Record<string, string>) => `${name}: ${message}`,
    );
  }
  return { ...programme, manager, ana, bea, act };
}

it('adds to a list and removes from it, naming those whom that would not change', async () => {
  const { host, manager, ana, bea, act } = await start();
  const groupId = (await host.groups.create({ name: 'Wardens' })).id;
  await act('add-to-group', [ana.id], { groupId });
  expect(await act('add-to-group', [ana.id, bea.id, 'gone'], { groupId })).toEqual([
    'Ana Cole: They were already in Wardens.',
    'Bea Lowe: Done',
    'null: There is no such person. They may have been removed.',
  ]);
  expect(await manager.act('remove-from-group', [ana.id], { groupId })).toBe(
    '403 PERMISSION_DENIED',
  );
  await act('remove-from-group', [ana.id], { groupId });
  expect((await server.auditOf(ana.id)).filter((type) => type.startsWith('group.'))).toEqual([
    'group.member-added',
    'group.member-removed',
  ]);
});

it('assigns training in one assignment, to all but leavers', async () => {
  const { host, admin, ana, bea, act } = await start();
  await host.members.deactivate(bea.id);
  const terms = { training: [{ courseId: BASICS }], days: 10 };
  expect(await act('assign-training', [ana.id, bea.id], terms)).toEqual([
    'Ana Cole: Done',
    'Bea Lowe: They are deactivated.',
  ]);
  expect(await ana.due()).toMatchObject([{ dueOn: '2061-03-17' }]);
  expect((await admin('GET', '/organisation/assignments')).body.assignments).toMatchObject([
    { people: [{ id: ana.id }] },
  ]);
  expect(await server.auditOf(ana.id)).toContain('assignment.named');
});

it('lets a manager mark their own people away and back, and remind those who can be', async () => {
  const { host, hire, assign, manager, ana, bea, act } = await start();
  const [cal, dee] = [
    await hire({ name: 'Cal Dunn', managerId: manager.id }),
    await hire({ name: 'Dee Marsh' }),
  ];
  await assign();
  await dee.inModule('introduction').pass();
  const span = { from: '2061-03-07', until: null };
  expect(await manager.act('mark-away', [ana.id, bea.id], { span })).toEqual(['ok', 'NOT_FOUND']);
  expect((await host.members.list({ presence: 'away' })).rows).toMatchObject([{ id: ana.id }]);

  expect(await manager.act('remind', [cal.id, bea.id])).toEqual(['ok', 'NOT_FOUND']);
  expect(await cal.newMail()).toHaveLength(1);
  expect(await act('remind', [ana.id, cal.id, dee.id])).toEqual([
    'Ana Cole: They are away, or have yet to start.',
    'Cal Dunn: They have had a message today already.',
    'Dee Marsh: They have no training to finish.',
  ]);
  expect((await server.auditOf(cal.id)).filter((type) => type === 'member.reminded')).toHaveLength(
    1,
  );
  expect(await act('mark-back', [ana.id, cal.id])).toEqual([
    'Ana Cole: Done',
    'Cal Dunn: They were not away.',
  ]);
  expect((await host.members.list({ presence: 'away' })).total).toBe(0);
});

it('exports only those selected whom the caller oversees, and audits each', async () => {
  const { admin, manager, ana, bea } = await start();
  const path = '/member-export/selection';
  const namesIn = ({ body }: { body: string }) => body.match(/Ana Cole|Bea Lowe/g);
  expect(namesIn(await manager.post(path, { memberIds: [ana.id, bea.id] }))).toEqual(['Ana Cole']);
  expect(await server.auditOf(bea.id)).not.toContain('member.exported');
  expect(namesIn(await admin('POST', path, { memberIds: [bea.id] }))).toEqual(['Bea Lowe']);
  expect(await server.auditOf(bea.id)).toContain('member.exported');
  const outsider = await (await server.organisation()).leader();
  expect((await outsider.post(path, { memberIds: [ana.id] })).status).toBe(404);
});

it('lists people by location, and those with no address', async () => {
  const { host, hire, bea, act } = await start();
  await hire({ name: 'Cal Dunn', email: null });
  await act('set-location', [bea.id], { location: 'Tŷ Gwyn' });
  expect((await host.members.list({ location: 'TŶ GWYN' })).rows).toMatchObject([{ id: bea.id }]);
  expect((await host.members.list({ hasEmail: 'false' })).rows).toMatchObject([
    { name: 'Cal Dunn' },
  ]);
});
