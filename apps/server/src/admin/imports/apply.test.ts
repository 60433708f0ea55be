import { createHostClient } from '@cybershield/sdk';
import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { OPERATOR } from '../../platform/audit/record';
import { countSeats } from '../../people/members/seats';
import { BASICS, refusal } from '../../../test/support/api';
import { sharedServer } from '../../../test/support/shared-server';
import { importer } from '../../../test/support/staff-lists';
import { changeSubscription } from '../../billing/subscriptions/manual';
import { resumeImports, stageImport } from './apply';
import { planImport } from './plan';

const server = await sharedServer();
const list = (...rows: string[]) =>
  ['Name,Email,Department,Staff number,Manager,Role,Status', ...rows].join('\n');
const crowd = (size: number) =>
  list(
    ...Array.from(
      { length: size },
      (_, n) => `Person No${n},p${n}@example.com,,,${n ? 'p0@example.com' : ''}`,
    ),
  );

async function start(seats?: number) {
  const org = await server.organisation(seats);
  const { members } = createHostClient({ server: server.url, apiKey: org.key.secret });
  const everyone = async () => (await members.list({ status: 'all', pageSize: 100 })).rows;
  return { org, members, everyone, ...importer(server, org) };
}

it('previews without a change, applies, and does nothing the second time', async () => {
  const { org, preview, apply, everyone } = await start();
  const admin = await org.leader();
  await admin.post('/organisation/assignments', {
    training: [{ courseId: BASICS }],
    audience: 'department',
    department: 'IT',
  });
  const file = list(
    'Ada Reid,ada@example.com,IT,7,bea@example.com',
    'Bea Lomax,bea@example.com,,8',
    `Not Admin,${admin.person.email},IT`,
    'Cal Gone,cal@example.com,,,,,Leaver',
  );
  expect(await preview(file)).toMatchObject({
    counts: { add: 2, skip: 2 },
    seats: { used: 0, needed: 2 },
    isApplied: false,
  });
  expect(await everyone()).toHaveLength(1);

  await apply(file);
  const after = await everyone();
  expect(after.filter(({ role }) => role !== 'admin')).toMatchObject([
    { name: 'Ada Reid', status: 'active', staffNumber: '7', manager: { name: 'Bea Lomax' } },
    { name: 'Bea Lomax', role: 'manager' },
  ]);
  expect((await apply(file)).counts).toMatchObject({ add: 0, change: 0, none: 2 });
  expect(await everyone()).toEqual(after);
  expect(await server.mailTo('ada@example.com')).toEqual([]);

  const ada = org.learner({ email: 'ada@example.com' });
  expect((await ada.client.getProgress()).due).toHaveLength(1);
  expect(await server.auditOf((await org.memberOf(ada)).id)).toEqual([
    'member.created',
    'member.linked',
  ]);
});

it('follows a staff number to a new name and then a new address, and erases nothing for an empty cell', async () => {
  const { apply, everyone } = await start();
  await apply(list('Ada Reid,ada@example.com,IT,007,bea@example.com', 'Bea Lomax,bea@example.com'));
  expect((await apply(list('Ada Roe,,,7'))).rows).toMatchObject([{ changes: ['name'] }]);
  expect((await apply(list('Ada Roe,roe@example.com,,7'))).rows).toMatchObject([
    { changes: ['email'] },
  ]);
  expect((await everyone())[0]).toMatchObject({
    name: 'Ada Roe',
    email: 'roe@example.com',
    department: 'IT',
    staffNumber: '007',
    manager: { name: 'Bea Lomax' },
  });
});

it('invites only when asked, and deactivates only when asked, never reviving anyone', async () => {
  const { org, apply, everyone } = await start(2);
  await org.account({ role: 'admin' });
  await apply(list('Ada Reid,a1@example.com', 'Bea Lomax,b1@example.com'));
  const next = list('Ada Reid,a1@example.com', 'Cal Roe,c1@example.com');
  expect((await apply(next)).error).toMatchObject({
    code: 'NO_SEATS',
    message: expect.stringContaining('needs 3 seats, and you have 2'),
  });
  expect((await apply(next, 'deactivateMissing=true&invite=true')).missing).toMatchObject([
    { name: 'Bea Lomax' },
  ]);
  expect((await apply(list('Bea Lomax,b1@example.com'))).counts).toMatchObject({ skip: 1 });
  const statuses = (await everyone()).map(
    ({ email, role, status }) => `${role === 'admin' ? role : email} ${status}`,
  );
  expect(statuses.sort()).toEqual([
    'a1@example.com active',
    'admin active',
    'b1@example.com deactivated',
    'c1@example.com invited',
  ]);
  expect([
    (await server.mailTo('c1@example.com')).length,
    await server.mailTo('a1@example.com'),
  ]).toEqual([1, []]);
});

it('reports every fault by its line before anything changes, and gives those rows back to mend', async () => {
  const { preview, apply, send, everyone } = await start();
  const faults: [string, RegExp][] = [
    ['Ada Again,ADA@example.com', /Line 2 has the same email address/],
    ['Bea Lomax,bea@example.com,,01', /Line 2 has the same staff number/],
    ['=Cal Roe,cal at example.com', /Email address "cal at example.com"/],
    [',dee@example.com', /name is missing/],
    ['Eve Fox', /Give an address or a staff number/],
    ['Fay Day,fay@example.com,,,gus@example.com', /Fay Day \(line 8\).*circle/],
    ['Gus Hay,gus@example.com,,,fay@example.com', /circle/],
    ['Ivy Jay,ivy@example.com,,,,admin', /cannot make an admin/],
    ['\u3164,x@example.com', /name is missing/],
    ['Kit Low,kit@example..com', /Email address/],
    ['Lyn May,"l,m@example.com"', /Email address/],
    ['Tomasz Wr?bel,t@example.com', /letter was lost/],
    ['Lee, Kim,kim@example.com,,,,,x', /more cells than there are headings/],
  ];
  const file = list('Ada Reid,ada@example.com,,1,,employee,Active', ...faults.map(([row]) => row));
  expect((await preview(file)).problems).toEqual(
    faults.map(([, message], index) => ({
      line: index + 3,
      message: expect.stringMatching(message),
    })),
  );
  expect((await apply(file)).error.code).toBe('IMPORT_REFUSED');
  expect((await apply(file, 'dryrun=true&skipFaults=true')).error.code).toBe('INVALID_REQUEST');
  expect(await everyone()).toEqual([]);

  const toMend = await (await send(file, '/faults')).text();
  expect(toMend.trim().split('\r\n')).toHaveLength(faults.length + 1);
  expect(toMend).toContain(`"'=Cal Roe"`);
  await apply(file, 'skipFaults=true');
  expect(await everyone()).toMatchObject([{ name: 'Ada Reid' }]);
  expect(
    (await apply(list('Ada Reid,ada.example.com'), 'skipFaults=true&deactivateMissing=true')).error
      .code,
  ).toBe('IMPORT_REFUSED');
});

it('imports its own export with no change, however odd the members', async () => {
  const { org, members, preview, download } = await start();
  await org.account({ role: 'admin' });
  const boss = await members.save({
    externalId: '1',
    name: '=Reid, Ada "Ŵ"',
    role: 'manager',
    department: '-',
  });
  await members.save({
    externalId: '2',
    name: "'+李",
    email: 'shared@host',
    managerId: boss.id,
    staffNumber: '007',
  });
  await members.save({ externalId: '3', name: 'N/A', email: 'shared@host', department: '@Sales' });
  await members.deactivate((await members.save({ externalId: '4', name: 'Cal Gone' })).id);
  const file = await download();
  expect(await preview(file, 'deactivateMissing=true')).toMatchObject({
    problems: [],
    counts: { add: 0, change: 0, none: 3, skip: 2, missing: 0 },
  });

  const stranger = await start();
  await stranger.apply(file, 'skipFaults=true');
  expect(await download()).toEqual(file);
});

it('holds its seats once live, and is finished after a crash, around someone who arrived meanwhile', async () => {
  const { org, members, apply } = await start(1202);
  const plan = await planImport(server.deps, org.id, Buffer.from(crowd(1201)), {
    deactivateMissing: false,
  });
  await stageImport(server.deps, { ...OPERATOR, organisationId: org.id }, plan, false);
  await org.learner({ email: 'p5@example.com' }).getToken();
  expect(await refusal(org.learner().getToken())).toBe('409 NO_SEATS');
  expect((await apply(list('Ada Roe,p5@example.com'))).error.message).toMatch(
    /another import is under way/,
  );

  server.wait(60_000);
  await Promise.all([resumeImports(server.deps), resumeImports(server.deps)]);
  expect([(await members.list()).total, (await members.list({ managerId: 'none' })).total]).toEqual(
    [1201, 1],
  );
  expect(await countSeats(server.deps.database, org.id)).toMatchObject({ used: 1201 });
});

it('adds nobody twice when sent twice at once, and stops during a lapse', async () => {
  const { org, members, apply, download } = await start(2000);
  await Promise.all([apply(crowd(600)), apply(crowd(600))]);
  expect((await members.list()).total).toBe(600);
  await changeSubscription(server.deps, OPERATOR, org.id, { endsAt: 1 });
  expect((await apply(crowd(601))).error.code).toBe('SUBSCRIPTION_LAPSED');
  expect(
    Buffer.from(await download())
      .toString()
      .trim()
      .split('\r\n'),
  ).toHaveLength(601);
});

it('deactivates over ten people and a tenth of the members only when told how many', async () => {
  const { apply, members } = await start(200);
  await apply(crowd(130));
  const keeping = (size: number, more = '') => apply(crowd(size), `deactivateMissing=true${more}`);
  expect((await keeping(116)).error).toMatchObject({
    code: 'IMPORT_REFUSED',
    message: expect.stringMatching(/deactivate 14 members.*confirmDeactivations=14/),
  });
  expect((await keeping(116, '&confirmDeactivations=13')).error.code).toBe('IMPORT_REFUSED');
  expect((await members.list()).total).toBe(130);
  expect((await keeping(117)).isApplied).toBe(true);
  expect((await keeping(20, '&confirmDeactivations=97')).isApplied).toBe(true);
  expect((await keeping(10)).isApplied).toBe(true);
  expect((await members.list()).total).toBe(10);
});

it('says how much is saved when the disk fills part way, and finishes once there is room', async () => {
  const { apply, members } = await start(300);
  const { orm } = server.deps.database;
  // A cap on its size makes SQLite fail as it does on a full disk, and the last batch needs room.
  await orm.run(sql`create trigger needs_room after insert on members when new.name = 'Person No249'
    begin insert into facts values (random(), zeroblob(50000000)); end`);
  const { page_count } = await orm.get<{ page_count: number }>(sql`pragma page_count`);
  await orm.run(sql.raw(`pragma max_page_count = ${page_count + 2000}`));
  const { error } = await apply(crowd(250));
  await orm.run(sql`pragma max_page_count = 1000000`);
  await orm.run(sql`drop trigger needs_room`);
  expect(error).toMatchObject({
    code: 'STORAGE_FULL',
    message: expect.stringContaining('200 of its 250 changes are saved, and the rest will follow'),
  });
  expect((await members.list()).total).toBe(200);
  server.wait(60_000);
  await resumeImports(server.deps);
  expect((await members.list()).total).toBe(250);
});
