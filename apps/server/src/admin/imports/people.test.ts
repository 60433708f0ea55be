import { DAY_MS } from '@cybershield/core';
import { createHostClient } from '@cybershield/sdk';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { isAway } from '../../people/absences/away';
import { absenceChanges } from '../../people/absences/change';
import { readToday } from '../../people/calendar/today';
import { newGroup } from '../../people/groups/operations';
import { groups } from '../../people/groups/tables';
import { members } from '../../people/members/tables';
import { beneath } from '../../people/teams/tree';
import { sharedServer } from '../../../test/support/shared-server';
import { importer } from '../../../test/support/staff-lists';
import { applyImport, resumeImports, stageImport } from './apply';
import { planImport } from './plan';

const server = await sharedServer();
const { deps } = server;
const { orm } = deps.database;

async function start(seats = 20) {
  const org = await server.organisation(seats);
  const ours = eq(members.organisationId, org.id);
  const numbered = async (number: string) =>
    (await orm
      .select()
      .from(members)
      .where(and(ours, eq(members.staffNumber, number)))
      .get())!;
  const count = (which?: SQL) => orm.$count(members, and(ours, which));
  const countAway = async () => count(isAway(await readToday(deps, org.id)));
  const host = createHostClient({ server: server.url, apiKey: org.key.secret });
  return { org, host, numbered, count, countAway, ...importer(server, org) };
}

/** A chief executive, 4 directors, 8 heads, 80 team leaders and their people, with the lowest first. */
function housingAssociation(): string {
  const managerOf = (n: number) => {
    if (n < 13) return n < 5 ? 0 : 1 + (n % 4);
    if (n < 93) return n < 24 ? 10 : 5 + (n % 5);
    return n < 223 ? 13 + (n % 11) : 24 + (n % 69);
  };
  const rows = Array.from({ length: 900 }, (_, n) => [
    ...[`00${1000 + n}`, `Nia${n % 40}`, `Parry${n % 9}`],
    n >= 20 && n < 270 ? '' : `p${n}@homes.example`,
    ...[n < 93 ? 'Lead' : 'Carer', `Unit ${n % 9}`, ['Bangor', 'Mold'][n % 2]],
    ...[n ? `00${1000 + managerOf(n)}` : '', '01/04/2021', n >= 890 ? '31/03/2090' : ''],
    n % 6 ? 'English' : 'Welsh',
    n >= 300 && n < 312 ? ['Maternity leave', 'Long-term sick'][n % 2] : 'Active',
  ]);
  const headings =
    'Employee ID,First name,Surname,Work email,Job title,Department,Location,Line manager,Start date,Contract end date,Preferred language,Status';
  return [headings, ...rows.reverse().map((cells) => cells.join())].join('\r\n');
}

it('imports an organisation of 900 whole, and changes nothing from the same list or its export', async () => {
  const { apply, download, numbered, count, countAway } = await start(900);
  const file = housingAssociation();
  const { counts } = await apply(file);
  expect(counts).toMatchObject({ add: 900, fault: 0, doubt: 0, away: 12, withoutEmail: 250 });
  expect([
    await countAway(),
    await count(sql`ends_on = '2090-03-31'`),
    await count(eq(members.language, 'cy')),
    await count(eq(members.role, 'manager')),
    await count(beneath((await numbered('001000')).id)),
    await count(beneath((await numbered('001010')).id)),
  ]).toEqual([12, 10, 150, 91, 899, 141]);
  for (const again of [file, await download()]) {
    const reply = await apply(again, 'deactivateMissing=true');
    expect([reply.id, reply.counts]).toMatchObject([undefined, { none: 900, doubt: 0 }]);
  }
});

it('turns a line of managers upside down across batches', async () => {
  const { apply, numbered, count } = await start(450);
  const line = (step: number) =>
    [
      'Name,Staff number,Manager',
      ...Array.from({ length: 450 }, (_, n) => {
        const manager = n + 1 + step;
        return `Ada No${n},${n + 1},${manager < 1 || manager > 450 ? n + 1 : manager}`;
      }),
    ].join('\n');
  await apply(line(1));
  expect(await count(beneath((await numbered('450')).id))).toBe(449);
  expect((await apply(line(-1))).counts).toMatchObject({ change: 450 });
  expect(await count(beneath((await numbered('1')).id))).toBe(449);
});

const tree = (...rows: string[]) => ['Name,Staff number,Manager,Role', ...rows].join('\n');

it('refuses a circle through people who are not in the list, and makes none after an edit meanwhile', async () => {
  const { org, host, apply, numbered } = await start();
  await apply(tree('Ada Reid,1', 'Bea Roe,2,1', 'Cal Fox,3,2', 'Dee Day,4,,manager'));
  expect((await apply(tree('Ada Reid,1,3'))).error.message).toMatch(
    /line 2: (?=.*Ada Reid \(line 2\))(?=.*Bea Roe)(?=.*Cal Fox).*circle/,
  );
  const file = Buffer.from(tree('Ada Reid,1,4'));
  const plan = await planImport(deps, org.id, file, { deactivateMissing: false });
  await stageImport(deps, { ...OPERATOR, organisationId: org.id }, plan, false);
  await host.members.change((await numbered('4')).id, { managerId: (await numbered('2')).id });
  server.wait(60_000);
  await resumeImports(deps);
  expect(await numbered('1')).toMatchObject({ managerId: null });
});

it('makes a manager of a member who is only named, and demotes nobody who has people', async () => {
  const { apply, numbered } = await start();
  await apply(tree('Ada Reid,1', 'Bea Roe,2'));
  await apply(tree('Cal Fox,3,1'));
  expect((await apply(tree('Ada Reid,1,,employee'))).rows).toMatchObject([
    { action: 'none', role: 'manager' },
  ]);
  await apply(tree('Ada Reid,1,,employee', 'Cal Fox,3,2'));
  const [ada, bea, cal] = await Promise.all(['1', '2', '3'].map(numbered));
  expect([ada!.role, bea!.role, cal!.managerId]).toEqual(['employee', 'manager', bea!.id]);
});

it.each(['admin', 'viewer'] as const)(
  'puts any %s in the tree, a viewer never by key, and changes nothing else of theirs',
  async (role) => {
    const { org, apply, numbered } = await start();
    const { email, member } = await org.account({ role });
    const file = `Name,Email,Staff number,Manager,Role,End date
Ada Reid,,1,,,
Other Name,${email},2,1,employee,01/01/2090
Cal Fox,,3,2,,`;
    expect((await apply(file)).rows[1].action).toBe(role === 'viewer' ? 'skip' : 'change');
    const plan = await planImport(deps, org.id, Buffer.from(file), { deactivateMissing: false });
    await applyImport(deps, { ...OPERATOR, organisationId: org.id }, plan, false);
    expect(await orm.select().from(members).where(eq(members.id, member.id)).get()).toMatchObject({
      ...{ role, name: member.name, endsOn: null, managerId: (await numbered('1')).id },
    });
    expect(await numbered('3')).toMatchObject({ managerId: member.id });
    expect((await apply(file)).id).toBeUndefined();
    expect((await apply(tree(`Dee Day,4,,${role}`))).error.message).toMatch(
      new RegExp(`cannot make an? ${role}`),
    );
  },
);

it('keeps no reason for being away, and ends only the time away that an import began', async () => {
  const { org, preview, apply, send, numbered, countAway } = await start();
  const list = (ada: string, bea: string, heading = 'Status') =>
    `Name,Staff number,${heading}\nAda Reid,1,${ada}\nBea Roe,2,${bea}\n,3,${ada}`;
  const file = list('Maternity leave', 'Chemotherapy');
  const [{ key }] = (await preview(file)).statusWords;
  const reply = await apply(file, `skipFaults=true&statuses=${key}:away`);
  expect(await countAway()).toBe(2);
  const tables = await orm.values<[string]>(
    sql`select name from sqlite_master where type = 'table'`,
  );
  const stored = await Promise.all(
    tables.map((row) => orm.all(sql`select * from ${sql.identifier(row[0])}`)),
  );
  const toMend = await (await send(file, '/faults')).text();
  expect(JSON.stringify([reply, toMend, stored])).not.toMatch(/maternity|chemo/i);

  const span = { from: await readToday(deps, org.id), until: null };
  await deps.database.write(
    await absenceChanges(deps, OPERATOR, [await numbered('2')], span, { setBy: 'admin' }),
  );
  server.wait(DAY_MS);
  for (const silent of [list('', ''), list('True', 'True', 'accountEnabled')])
    await apply(silent, 'skipFaults=true');
  expect(await countAway()).toBe(2);
  expect((await apply(list('Active', 'Active'), 'skipFaults=true')).rows).toMatchObject([
    { changes: ['isAway'] },
    { action: 'none', isAway: true },
  ]);
  expect(await countAway()).toBe(1);
});

it('invites those at work who have an address, and follows a new address only before a sign-in', async () => {
  const { org, apply } = await start();
  const { email, member } = await org.account({ role: 'employee' });
  const list = (...rows: string[]) =>
    ['Name,Email,Staff number,Start date,Status', ...rows].join('\n');
  const others = ['Bea Roe,later@a.example,2,01/01/2090', 'Cal Fox,away@a.example,3,,Sabbatical'];
  await apply(
    list('Ada Reid,old@a.example,1', ...others, 'Dee Day,,4', `${member.name},${email},5`),
    'invite=true',
  );
  const { rows } = await apply(
    list(
      'Ada Reid,new@a.example,1',
      'Dee Day,first@a.example,4',
      `${member.name},moved@a.example,5`,
    ),
    'invite=true',
  );
  expect(rows).toMatchObject([
    { changes: ['email'] },
    { changes: ['email'] },
    { email, changes: [] },
  ]);
  const sent = async (name: string) => (await server.mailTo(`${name}@a.example`)).length;
  const counts = [];
  for (const name of ['new', 'first', 'later', 'away', 'moved']) counts.push(await sent(name));
  expect(counts).toEqual([1, 1, 0, 0, 0]);
});

it('keeps an end date for an empty cell, doubting it, and clears it for "none"', async () => {
  const { apply } = await start();
  const ending = (cell: string) => apply(`Name,Staff number,End date\nAda Reid,1,${cell}`);
  await ending('01/01/2090');
  expect(await ending('')).toMatchObject({
    rows: [{ endsOn: '2090-01-01' }],
    doubts: [{ line: 2 }],
  });
  expect(await ending('None')).toMatchObject({ rows: [{ endsOn: null }], doubts: [] });
});

it('makes the groups that a list names, and moves people between those alone', async () => {
  const { apply, download } = await start();
  const list = (ada: string, bea: string) =>
    `Name,Staff number,Groups\nAda Reid,1,${ada}\nBea Roe,2,${bea}`;
  expect((await apply(list('Nights; Wardens', 'Nights'))).notes).toEqual([
    'New groups: Nights, Wardens.',
  ]);
  expect((await apply(list('Days', 'nights'))).rows).toMatchObject([
    { changes: ['groups'], groups: { join: ['Days'], leave: ['Nights'] } },
    { action: 'none' },
  ]);
  const exported = await download();
  expect(Buffer.from(exported).toString()).toMatch(/Ada Reid.*,Days; Wardens/);
  expect((await apply(exported)).counts).toMatchObject({ none: 2 });
});

it('finishes when groups made meanwhile leave no room for its own, and says so the next time', async () => {
  const { org, apply, count } = await start();
  const file = 'Name,Staff number,Groups\nAda Reid,1,Wardens';
  const plan = await planImport(deps, org.id, Buffer.from(file), { deactivateMissing: false });
  const others = Array.from({ length: 1000 }, (_, n) => newGroup(deps, org.id, `Group ${n}`));
  await deps.database.write([orm.insert(groups).values(others)]);
  await applyImport(deps, { ...OPERATOR, organisationId: org.id }, plan, false);
  expect([await count(), (await apply(file)).error.code]).toEqual([1, 'LIMIT_REACHED']);
});

it('reads its own template', async () => {
  const { org, preview } = await start();
  const headers = { Authorization: `Bearer ${org.key.secret}` };
  const template = await (
    await fetch(`${server.url}/api/v1/member-imports/template`, { headers })
  ).text();
  const { columns } = await preview(template);
  expect(columns.filter(({ field }: { field: unknown }) => field)).toHaveLength(14);
});
