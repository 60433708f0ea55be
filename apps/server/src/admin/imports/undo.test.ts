import { DAY_MS } from '@cybershield/core';
import { createHostClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { BASICS, refusal } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import { importer } from '../../../test/support/staff-lists';
import { findMember } from '../../people/members/find';
import { OPERATOR } from '../../platform/audit/record';
import { readTeamReset, setTeamReset } from '../../programme/resets/settings';
import { resumeImports } from './apply';
import { importChanges } from './tables';
import { forgetOldImports } from './undo-records';

const server = await sharedServer();
const list = (size: number) =>
  [
    'Name,Email,Manager',
    ...Array.from(
      { length: size },
      (_, n) => `Person No${n},p${n}@example.com,p${size - 1}@example.com`,
    ),
  ]
    .join('\n')
    .replace(/,[^,]*$/, '');

async function start(size: number) {
  const org = await server.organisation(size + 1);
  const host = createHostClient({ server: server.url, apiKey: org.key.secret });
  const { apply } = importer(server, org);
  await apply(list(size));
  const cutShort = (count: number) =>
    apply(
      'Name,Email\nPerson No0,p0@example.com',
      `deactivateMissing=true&confirmDeactivations=${count}`,
    );
  return { org, cutShort, ...host };
}

it("undoes a cut-short file's deactivations in one step, leaving everyone as they were", async () => {
  const { org, cutShort, members, imports } = await start(250);
  const admin = await org.leader();
  await members.invite({ firstName: 'Ivy', lastName: 'Reid', email: 'ivy@example.com' });
  await admin.post('/organisation/assignments', {
    training: [{ courseId: BASICS }],
    audience: 'everyone',
  });
  const { client } = org.learner({ email: 'p9@example.com' });
  async function everything() {
    const { due } = await client.getProgress();
    const people = [];
    for await (const { id, status, manager } of members.all()) people.push({ id, status, manager });
    return { due, people };
  }
  const before = await everything();
  const { id } = await cutShort(250);

  server.wait(2 * DAY_MS);
  await resumeImports(server.deps);
  expect(await imports.listUndoable()).toMatchObject([{ id, deactivated: 250 }, { added: 250 }]);
  expect(await imports.undoDeactivations(id)).toEqual({ reactivated: 250 });
  expect(await everything()).toEqual(before);
  expect(await server.auditOf(org.id)).toContain('import.undone');
  expect(await imports.listUndoable()).toMatchObject([{ added: 250 }]);
  expect(await refusal(imports.undoDeactivations(id))).toBe('404 NOT_FOUND');
});

it('leaves out those deactivated by hand or deleted, and reactivates nobody without the seats', async () => {
  const { org, cutShort, members, imports } = await start(6);
  const admin = await org.leader();
  const [, early, again, erased] = (await members.list({ search: 'Person' })).rows.map(
    ({ id }) => id,
  );
  await members.deactivate(early!);
  const { id } = await cutShort(4);
  await admin.act('reactivate', [again!]);
  await members.deactivate(again!);
  await members.delete(erased!);

  const save = (n: number) => members.save({ externalId: n, name: 'New Starter' });
  const [starter] = await Promise.all([1, 2, 3, 4, 5].map(save));
  expect(await refusal(imports.undoDeactivations(id))).toBe('409 NO_SEATS');
  await members.deactivate(starter!.id);
  expect(await imports.undoDeactivations(id)).toEqual({ reactivated: 2 });
  const { rows } = await members.list({ status: 'deactivated' });
  expect(rows.map(({ id }) => id).sort()).toEqual([early, again, starter!.id].sort());
});

it("undoes neither another organisation's import nor one over 30 days old", async () => {
  const [ours, theirs] = [await start(2), await start(2)];
  const { id } = await ours.cutShort(1);
  expect(await theirs.imports.listUndoable()).toMatchObject([{ deactivated: 0 }]);
  expect(await refusal(theirs.imports.undo(id))).toBe('404 NOT_FOUND');
  expect(await refusal(theirs.imports.undoDeactivations(id))).toBe('404 NOT_FOUND');
  server.wait(30 * DAY_MS);
  expect(await refusal(ours.imports.undoDeactivations(id))).toBe('404 NOT_FOUND');
  expect(await refusal(ours.imports.undo(id))).toBe('404 NOT_FOUND');
  await forgetOldImports(server.deps);
  expect(await server.deps.database.orm.$count(importChanges)).toBe(0);
});

const staff = (...rows: string[]) =>
  ['Name,Staff number,Email,Manager,Location,End date,Status,Groups', ...rows].join('\n');

async function startWith(...rows: string[]) {
  const org = await server.organisation(5);
  const files = importer(server, org);
  await files.apply(staff(...rows));
  const exported = async () => Buffer.from(await files.download()).toString();
  return {
    org,
    exported,
    ...files,
    ...createHostClient({ server: server.url, apiKey: org.key.secret }),
  };
}

it('takes back all that an import did, with no seat to spare', async () => {
  const { org, imports, apply, exported } = await startWith(
    ...['Ada Reid,1', 'Bea Roe,2,,1', 'Cal Fox,3,c@example.com,2,Mold,,Sabbatical,Days'],
    ...['Dee Day,4,,2,,,,Days', 'Eve Hay,5,,2'],
  );
  const before = await exported();
  const { id } = await apply(
    staff(
      ...[
        'Ada Reid,1,a@example.com,3,,,Sick leave',
        'Cal Roe,3,c@example.com,6,Rhyl,01/01/2090,Active,Nights',
      ],
      ...['Dee Day,4,,4,,,,Days', 'Eve Hay,5', 'Fay New,6,f@example.com,4,,,Sabbatical,Nights'],
    ),
    'deactivateMissing=true&invite=true',
  );
  expect((await imports.listUndoable())[0]).toMatchObject({
    id,
    added: 1,
    changed: 3,
    deactivated: 1,
  });
  expect(await imports.undo(id)).toEqual({ removed: 1, kept: 0, restored: 3, reactivated: 1 });
  expect(await exported()).toBe(before);
  expect(await server.auditOf(org.id)).toContain('import.reverted');
  expect(await refusal(imports.undo(id))).toBe('404 NOT_FOUND');
});

it('keeps what has changed since, and anyone who has begun to learn', async () => {
  const { org, imports, members, apply } = await startWith('Ada Reid,1,,,Mold');
  const { id } = await apply(
    staff('Ada Reid,1,,,Rhyl,01/01/2090', 'Bea Roe,2,b@example.com,1', 'Cal Fox,3'),
  );
  const [ada] = (await members.list()).rows;
  await members.change(ada!.id, { location: 'Conwy' });
  await org.learner({ email: 'b@example.com' }).getToken();
  expect(await imports.undo(id)).toMatchObject({ removed: 1, kept: 1 });
  expect((await members.list()).rows).toMatchObject([
    { location: 'Conwy', endsOn: null, role: 'manager' },
    { manager: { id: ada!.id } },
  ]);
});

it('puts back a list that has been renamed, and does not make a deleted one again', async () => {
  const { org, imports, members, groups, apply } = await startWith('Ada Reid,1,,,,,,Days;Gone');
  const { id } = await apply(staff('Ada Reid,1,,,,,,Nights', 'Bea Roe,2,,,,,,Days;Gone'));
  const admin = await org.leader();
  const list = async () =>
    (await admin.get('/groups')).body.groups as { id: string; name: string }[];
  for (const { id, name } of await list()) {
    if (name === 'Gone') await admin.call('DELETE', `/groups/${id}`);
    else await admin.call('PATCH', `/groups/${id}`, { name: `${name} shift` });
  }
  await groups.create({ name: 'Days' });
  await imports.undo(id);
  expect((await members.list({ search: 'Ada Reid', role: 'employee' })).rows).toMatchObject([
    { groups: [{ name: 'Days shift' }] },
  ]);
  expect((await list()).map(({ name }) => name)).toEqual(['Days', 'Days shift', 'Nights shift']);
});

it('brings back someone whom its end date has since deactivated', async () => {
  const { imports, members, apply } = await startWith('Ada Reid,1');
  const tomorrow = new Date(server.deps.clock() + DAY_MS).toISOString().slice(0, 10);
  const { id } = await apply(staff(`Ada Reid,1,,,,${tomorrow}`));
  server.wait(3 * DAY_MS);
  await members.deactivate((await members.list()).rows[0]!.id);
  expect(await imports.undo(id)).toMatchObject({ reactivated: 1 });
  expect((await members.list()).rows).toMatchObject([{ status: 'active', endsOn: null }]);
});

it('leaves deactivated someone whose own end date has since passed', async () => {
  const tomorrow = new Date(server.deps.clock() + DAY_MS).toISOString().slice(0, 10);
  const { imports, members, apply } = await startWith(
    'Ada Reid,1',
    `Bea Roe,2,,,,${tomorrow}`,
    'Cal Fox,3',
  );
  const { id } = await apply(staff('Ada Reid,1'), 'deactivateMissing=true&confirmDeactivations=2');
  server.wait(3 * DAY_MS);
  expect((await imports.listUndoable())[0]).toMatchObject({ id, deactivated: 1 });
  expect(await imports.undo(id)).toMatchObject({ reactivated: 1 });
  expect((await members.list({ status: 'deactivated' })).rows).toMatchObject([
    { name: 'Bea Roe', endsOn: tomorrow },
  ]);
});

it("gives a demoted manager back their team's auto-reset interval", async () => {
  const { imports, members, apply } = await startWith('Ada Reid,1', 'Bea Roe,2,,1', 'Cal Fox,3');
  const ada = (await findMember(server.deps, (await members.list()).rows[0]!.id))!;
  const setting = { interval: '3months', includesSelf: true } as const;
  await setTeamReset(server.deps, OPERATOR, ada, setting);
  const { id } = await apply('Name,Staff number,Role,Manager\nAda Reid,1,employee,\nBea Roe,2,,3');
  expect(await readTeamReset(server.deps, ada)).toMatchObject({ interval: null });
  await imports.undo(id);
  expect(await readTeamReset(server.deps, ada)).toMatchObject(setting);
});

it('exports the dates of time away, in a file that changes nothing and raises no doubt', async () => {
  const { members, exported, preview } = await startWith('Ada Reid,1', 'Bea Roe,2');
  const [ada, bea] = (await members.list()).rows;
  await members.setAbsence(ada!.id, { from: '2090-01-01', until: '2090-01-31' });
  await members.setAbsence(bea!.id, { from: '2020-01-01', until: null });
  const file = await exported();
  expect(file).toMatch(/Ada Reid.*,no,,2090-01-01 to 2090-01-31/);
  expect(file).toMatch(/Bea Roe.*,yes,,2020-01-01 onwards/);
  expect(await preview(file)).toMatchObject({ counts: { none: 2 }, doubts: [] });
});
