import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { refusal } from '../../../test/support/api';
import { openPack } from '../../../test/support/evidence';
import { startProgramme } from '../../../test/support/programme';
import { serverWithReceiver } from '../../../test/support/webhooks';
import { namedListChanges, planLists } from '../../people/groups/named-lists';
import { refreshGroups } from '../../people/groups/refresh';
import type { Rule } from '../../people/groups/rule';
import { groupMembers, groups } from '../../people/groups/tables';
import { organisations } from '../../people/organisations/tables';
import { OPERATOR } from '../../platform/audit/record';

const { server, listening } = await serverWithReceiver();
const { deps } = server;
const { orm, write } = deps.database;

type Condition = Rule['conditions'][number];
const all = (...conditions: Condition[]): Rule => ({ match: 'all', conditions });
const inDepartment = (...values: string[]) => all({ field: 'department', test: 'is', values });
const dates = async (person: { due(): Promise<{ dueOn: string }[]> }) =>
  (await person.due()).map(({ dueOn }) => dueOn);

async function start() {
  const programme = await startProgramme(server);
  const { host } = programme;
  return {
    ...programme,
    create: async (name: string, rule?: Rule) => (await host.groups.create({ name, rule })).id,
    namesIn: async (groupId: string) =>
      (await host.members.list({ groupId })).rows.map(({ name }) => name),
  };
}

it('tries each kind of condition, whatever the case and spacing', async () => {
  const { hire, admin } = await start();
  await hire({
    name: 'Ana',
    location: 'Tŷ Gwyn',
    jobTitle: 'Senior Carer',
    language: 'cy-GB',
    startsOn: '2061-02-05',
  });
  await hire({
    name: 'Bea',
    location: 'TŶGWYN',
    language: 'en',
    startsOn: '2061-02-04',
    endsOn: '2061-03-17',
  });
  await hire({ name: 'Cal', location: 'Ty Gwyn', jobTitle: '100% carer', startsOn: '2061-03-08' });
  async function fitting(rule: Rule) {
    const { first } = (await admin('POST', '/group-previews', { rule })).body;
    return first.flatMap(({ name }: { name: string }) => (name.length === 3 ? name : [])).join();
  }
  const welsh: Condition = { field: 'language', test: 'is', values: ['CY'] };
  const ending: Condition = { field: 'endsOn', test: 'in-next', days: 10 };
  const cases: [Condition, string][] = [
    [{ field: 'location', test: 'is', values: ['tŷ  gwyn', 'Leeds'] }, 'Ana,Bea'],
    [{ field: 'jobTitle', test: 'is-not', values: ['senior carer'] }, 'Bea,Cal'],
    [{ field: 'jobTitle', test: 'contains', values: ['CARER'] }, 'Ana,Cal'],
    [{ field: 'jobTitle', test: 'contains', values: ['%'] }, 'Cal'],
    [{ field: 'jobTitle', test: 'is-empty' }, 'Bea'],
    [{ field: 'endsOn', test: 'is-set' }, 'Bea'],
    [{ field: 'startsOn', test: 'before', day: '2061-02-05' }, 'Bea'],
    [{ field: 'startsOn', test: 'after', day: '2061-02-05' }, 'Cal'],
    [{ field: 'startsOn', test: 'in-last', days: 30 }, 'Ana'],
    [welsh, 'Ana'],
    [ending, 'Bea'],
  ];
  for (const [condition, names] of cases) {
    expect(await fitting(all(condition)), JSON.stringify(condition)).toBe(names);
  }
  expect(await fitting(all(welsh, ending))).toBe('');
  expect(await fitting({ match: 'any', conditions: [welsh, ending] })).toBe('Ana,Bea');
});

it('moves people with their details, keeping the date of what both groups ask, and their spells', async () => {
  const { hire, assign, host, admin, at, create, namesIn } = await start();
  const ada = await hire({ department: 'Care' });
  const care = await create('Care', inDepartment('care'));
  const office = await create('Office', inDepartment('Finance'));
  await assign({ audience: 'group', groupId: care, days: 10 });
  await assign({ audience: 'group', groupId: office, days: 60 });
  const began = deps.clock();

  at('2061-03-10T10:00Z');
  const bea = await hire({ name: 'Bea Lowe', department: 'Finance' });
  const moved = await host.members.change(ada.id, { department: 'Finance' });
  expect(moved.groups).toEqual([{ id: office, name: 'Office' }]);
  expect([await dates(ada), await dates(bea)]).toEqual([['2061-03-17'], ['2061-05-09']]);
  const [spell] = await orm.select().from(groupMembers).where(eq(groupMembers.groupId, care));
  expect(spell!.endedAt! - spell!.beganAt).toBeGreaterThanOrEqual(deps.clock() - began - 60_000);

  const rule = inDepartment('Care');
  const preview = await admin('POST', '/group-previews', { rule, groupId: office });
  expect(preview.body).toMatchObject({ people: 0, joining: 0, leaving: 2 });
  await admin('PATCH', `/groups/${office}`, { rule });
  expect([await namesIn(office), await dates(bea)]).toEqual([[], []]);
});

it('keeps the date when someone joins one list and only later leaves another', async () => {
  const { hire, assign, host, at, create } = await start();
  const ada = await hire();
  const [days, nights] = [await create('Days'), await create('Nights')];
  await assign({ audience: 'group', groupId: days, days: 10 });
  await assign({ audience: 'group', groupId: nights, days: 60 });
  await host.groups.setMembers(days, [ada.id]);
  at('2061-03-08T10:00Z');
  await host.groups.setMembers(nights, [ada.id]);
  at('2061-03-09T10:00Z');
  await host.groups.setMembers(days, []);
  expect(await dates(ada)).toEqual(['2061-03-17']);
});

it('counts days from each new day, and finishes a change that was cut short', async () => {
  const { hire, at, create, namesIn } = await start();
  await hire({ name: 'Ana Cole', startsOn: '2061-03-01', department: 'Care' });
  await hire({ name: 'Bea Lowe', startsOn: '2061-03-09' });
  const starters = await create('Starters', all({ field: 'startsOn', test: 'in-last', days: 7 }));
  const care = await create('Care', inDepartment('Sales'));
  expect(await namesIn(starters)).toEqual(['Ana Cole']);
  await write([
    orm
      .update(groups)
      .set({ rule: inDepartment('Care') })
      .where(eq(groups.id, care)),
  ]);
  at('2061-03-09T10:00Z');
  await refreshGroups(deps);
  expect([await namesIn(starters), await namesIn(care)]).toEqual([['Bea Lowe'], ['Ana Cole']]);
});

it('keeps a list through leaving and return, joins lists in a merge, and forgets the erased', async () => {
  const { hire, assign, host, admin, at, create, namesIn } = await start();
  const [ada, bea] = [await hire(), await hire({ name: 'Bea Lowe' })];
  const twin = await hire({ department: 'Care' });
  const [wardens, aiders] = [await create('Wardens'), await create('Aiders')];
  await create('Care', inDepartment('Care'));
  await assign({ audience: 'group', groupId: wardens, days: 10 });
  expect(await host.groups.setMembers(wardens, [ada.id, bea.id, twin.id])).toMatchObject({
    added: 3,
    removed: 0,
  });
  await host.groups.setMembers(aiders, [twin.id]);

  await host.members.deactivate(bea.id);
  expect(await host.groups.setMembers(wardens, [ada.id, twin.id])).toMatchObject({
    added: 0,
    removed: 0,
  });
  expect((await host.groups.list()).map(({ name, people }) => `${name} ${people}`)).toEqual([
    'Aiders 1',
    'Care 1',
    'Wardens 2',
  ]);
  at('2061-03-09T10:00Z');
  await admin('POST', '/member-actions', { action: 'reactivate', memberIds: [bea.id] });
  expect(await dates(bea)).toEqual(['2061-03-17']);

  const merged = await admin('POST', `/members/${ada.id}/merge`, { duplicateId: twin.id });
  expect(merged.body.groups).toMatchObject([
    { name: 'Aiders' },
    { name: 'Care' },
    { name: 'Wardens' },
  ]);
  await host.members.delete(ada.id);
  expect([await namesIn(wardens), await namesIn(aiders)]).toEqual([['Bea Lowe'], []]);
  expect(await host.groups.setMembers(wardens, [])).toMatchObject({ added: 0, removed: 1 });
  expect(await dates(bea)).toEqual([]);
});

it('refuses bad input by name, and changes nothing', async () => {
  const { hire, host, admin, assign, create, namesIn } = await start();
  const ada = await hire();
  const [list, ruled] = [await create('Fire wardens'), await create('Care', inDepartment('Care'))];
  const other = await start();
  const stranger = await other.hire();
  expect(await refusal(create('fire  WARDENS'))).toBe('409 NAME_TAKEN');
  expect((await admin('PATCH', `/groups/${ruled}`, { name: 'Firewardens' })).outcome).toBe(
    '409 NAME_TAKEN',
  );
  expect(await refusal(create('A; B'))).toBe('400 INVALID_REQUEST');
  expect(await refusal(create('Empty', all()))).toBe('400 INVALID_REQUEST');
  expect(await refusal(host.groups.setMembers(ruled, [ada.id]))).toBe('400 INVALID_REQUEST');
  await expect(host.groups.setMembers(list, [ada.id, stranger.id])).rejects.toThrow(stranger.id);
  expect(await namesIn(list)).toEqual([]);

  await host.groups.setMembers(list, [ada.id]);
  expect(await other.namesIn(list)).toEqual([]);
  expect(await refusal(other.host.groups.setMembers(list, []))).toBe('404 NOT_FOUND');
  expect((await other.assign({ audience: 'group', groupId: list })).status).toBe(404);
  expect((await other.admin('PATCH', `/groups/${list}`, { name: 'Ours' })).status).toBe(404);
  expect((await other.admin('DELETE', `/groups/${list}`)).status).toBe(404);
  const pack = `/organisation/evidence?from=2061-01-01&to=2061-03-07&groupId=${list}`;
  expect((await other.admin('GET', pack)).status).toBe(404);
  expect((await assign({ audience: 'group' })).status).toBe(400);
  await assign({ audience: 'group', groupId: list });
  expect((await assign({ audience: 'group', groupId: list })).outcome).toBe('409 ALREADY_ASSIGNED');
  const { id: adminId } = (await admin('GET', '/members?role=admin')).body.rows[0];
  expect(await host.groups.setMembers(list, [ada.id, adminId])).toEqual({
    added: 0,
    removed: 0,
    skipped: [adminId],
  });
  const twins = await Promise.all([1, 2].map(() => refusal(create('Twins'))));
  expect(twins.sort()).toEqual(['409 NAME_TAKEN', 'accepted']);
});

it('narrows every report to a group or a location, and a manager to their own people in it', async () => {
  const { org, hire, assign, host, admin, create } = await start();
  const manager = await org.leader('manager');
  const ana = await hire({ name: 'Ana Cole', managerId: manager.id, location: 'Leeds' });
  const bea = await hire({ name: 'Bea Lowe' });
  const cal = await hire({ name: 'Cal Dunn', managerId: manager.id });
  const [groupId, secret] = [await create('Wardens'), await create('Redundancy pool')];
  await host.groups.setMembers(groupId, [ana.id, bea.id]);
  await host.groups.setMembers(secret, [bea.id]);
  await assign();
  await cal.inModule('introduction').pass();

  const read = async (path: string) =>
    (await admin('GET', `/reports/${path}groupId=${groupId}`)).body;
  expect((await read('breakdown?')).totals.assigned).toBe(2);
  expect((await read('trend?')).points.at(-1)).toMatchObject({ assigned: 2, completed: 0 });
  expect((await read('scores?')).topics).toEqual([]);
  expect((await read('people?location=LEEDS&')).rows).toMatchObject([{ name: 'Ana Cole' }]);
  for (const report of ['people', 'progress']) {
    expect((await read(`csv?report=${report}&`)).match(/Ana|Bea|Cal/g).sort()).toEqual([
      'Ana',
      'Bea',
    ]);
  }

  expect((await manager.get('/groups')).body.groups).toMatchObject([
    { name: 'Wardens', people: 1 },
  ]);
  for (const path of ['/team/members', '/reports/people']) {
    expect((await manager.get(`${path}?groupId=${groupId}`)).body.rows).toMatchObject([
      { name: 'Ana Cole' },
    ]);
    expect((await manager.get(`${path}?groupId=${secret}`)).body.total).toBe(0);
  }
  expect((await admin('POST', '/team/reminders', { groupId })).body.reminded).toBe(2);
});

it("withdraws a deleted group's training, and gives the same evidence for it afterwards", async () => {
  const { org, hire, assign, host, admin, signIn, at, create } = await start();
  const [ana, bea] = [await hire({ name: 'Ana Cole' }), await hire({ name: 'Bea Lowe' })];
  const groupId = await create('Wardens');
  await host.groups.setMembers(groupId, [ana.id]);
  await assign({ audience: 'group', groupId, days: 1 });
  await bea.inModule('introduction').pass();
  async function evidence() {
    const query = `from=2061-03-01&to=2061-03-10&groupId=${groupId}`;
    const headers = { Cookie: (await signIn()).cookie() };
    const reply = await fetch(`${server.url}/api/v1/organisation/evidence?${query}`, { headers });
    const { assignments, modules, summary } = await openPack(
      new Uint8Array(await reply.arrayBuffer()),
    );
    return { assignments, modules, isNamed: summary.includes('Wardens') };
  }

  at('2061-03-14T10:00Z');
  await host.groups.setMembers(groupId, [bea.id]);
  const before = await evidence();
  expect(before).toMatchObject({
    assignments: [{ Name: 'Ana Cole', Outcome: 'Overdue' }],
    modules: [],
    isNamed: true,
  });
  await host.groups.setMembers(groupId, [ana.id]);
  await admin('DELETE', `/groups/${groupId}`);
  expect(await evidence()).toEqual(before);
  expect([await ana.due(), await host.groups.list()]).toEqual([[], []]);
  expect((await admin('GET', '/organisation/assignments')).body.assignments).toEqual([]);
  expect((await admin('GET', '/deleted-groups')).body.groups).toMatchObject([{ name: 'Wardens' }]);
  const early = await admin(
    'GET',
    `/organisation/evidence?from=2061-01-01&to=2061-02-01&groupId=${groupId}`,
  );
  expect(early.body.error.message).toMatch(/created on 7 March 2061 and deleted on 14 March/);
  expect(await refusal(create('Wardens'))).toBe('accepted');
  await write([orm.delete(organisations).where(eq(organisations.id, org.id))]);
  expect(await orm.$count(groups, eq(groups.id, groupId))).toBe(0);
});

it('sends one member.updated for each change of groups, and exports their spells to the person', async () => {
  const { org, admin, collect } = await listening(undefined, ['member.updated']);
  const account = await org.account();
  const { id } = account.member;
  const heard = async () =>
    (await collect()).map(({ data }) =>
      data.member.groups.map(({ name }: { name: string }) => name),
    );
  const list = (await admin.post('/groups', { name: 'Wardens' })).body.id;
  await admin.post('/groups', { name: 'Care', rule: inDepartment('Care') });
  await admin.act('add-to-group', [id], { groupId: list });
  await admin.act('add-to-group', [id], { groupId: list });
  expect(await heard()).toEqual([['Wardens']]);
  await admin.act('set-department', [id], { department: 'Care' });
  expect(await heard()).toEqual([['Care', 'Wardens']]);
  await admin.post('/groups', { name: 'Also care', rule: inDepartment('Care') });
  expect(await heard()).toEqual([['Also care', 'Care', 'Wardens']]);
  await admin.call('DELETE', `/groups/${list}`);
  expect(await heard()).toEqual([['Also care', 'Care']]);
  const exported = (await (await account.signedIn()).get('/account/export')).body;
  expect(exported.groups).toContainEqual({
    name: 'Wardens',
    beganAt: expect.any(String),
    endedAt: expect.any(String),
  });
});

it('lets a staff list decide only the lists that it names', async () => {
  const { org, hire, host, create } = await start();
  const ada = await hire({ department: 'Care' });
  for (const name of ['Wardens', 'Aiders'])
    await host.groups.setMembers(await create(name), [ada.id]);
  await create('Care', inDepartment('Care'));
  const inFile = ['Drivers', 'wardens', 'care', 'DRIVERS'];
  const plan = await planLists(deps, org.id, inFile);
  expect(plan).toMatchObject({ newLists: ['Drivers'], ruleGroups: ['Care'] });
  const moves = plan.changeFor(ada.id, ['DRIVERS', 'care'])!;
  await write((await namedListChanges(deps, OPERATOR, org.id, [{ id: ada.id, ...moves }])).changes);
  const { member } = await host.members.getRecord(ada.id);
  expect(member.groups.map(({ name }) => name)).toEqual(['Aiders', 'Care', 'Drivers']);
  expect((await planLists(deps, org.id, inFile)).changeFor(ada.id, ['Drivers'])).toBeUndefined();
});
