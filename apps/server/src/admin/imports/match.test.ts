import { createHostClient } from '@cybershield/sdk';
import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { importer } from '../../../test/support/staff-lists';

const server = await sharedServer();
const list = (...rows: string[]) => ['Name,Email,Staff number,Manager,Status', ...rows].join('\n');

async function start() {
  const org = await server.organisation(50);
  const { members } = createHostClient({ server: server.url, apiKey: org.key.secret });
  const files = importer(server, org);
  await files.apply(
    list(
      'Raj Bose,raj@example.com,8801',
      'Ed Finn,noemail@example.com',
      'Meg Orr,meg@example.com,005',
      'Siân O’Dea,sian@example.com',
      'Mr Hal Ide,hal@example.com,12',
      'Lou Gone,lou@example.com,77',
    ),
  );
  // Earlier releases stored such placeholders.
  await members.save({ externalId: 'i', name: 'Ivy Marsh', staffNumber: 'TBC', role: 'manager' });
  const everyone = async () => (await members.list({ status: 'all', pageSize: 100 })).rows;
  const idOf = async (name: string) => (await everyone()).find((each) => each.name === name)!.id;
  await members.deactivate(await idOf('Lou Gone'));
  return { members, everyone, idOf, ...files };
}
const { preview, idOf } = await start();

it.each([
  ['Bea Knox,bea@example.com,8801', 'staff number 8801 belongs to Raj Bose, and the name and the'],
  ['Raj Knox,knox@example.com,8801', 'Raj Bose'],
  ['Anil Bose,anil@example.com,8801', 'Raj Bose'],
  ['Anil Bose,raj@example.com', 'raj@example.com belongs to Raj Bose'],
  ['Bea Knox,raj@example.com,8801', 'Raj Bose'],
  ['Raj Knox,raj@example.com,9000', 'Raj Bose'],
  [',bea@example.com,8801', 'Raj Bose'],
  ['Bea Knox,noemail@example.com', 'Ed Finn'],
  ['Ed Knox,noemail@example.com', 'Ed Finn'],
  ['Bea Knox,bea@example.com,5', 'Meg Orr (as 005)'],
  ['Mr Ben Knox,ben@example.com,12', 'Mr Hal Ide'],
  ['Bea Knox,bea@example.com,77', 'Lou Gone, who is deactivated'],
])('holds back %s, naming the member', async (row, words) => {
  expect(await preview(list(row))).toMatchObject({
    problems: [{ line: 2, message: expect.stringContaining(words) }],
    conflicts: [{ line: 2, isConfirmed: false }],
    counts: { add: 0, change: 0, fault: 1, heldBack: 1 },
  });
});

it.each([
  ['Meg Hart,meg@example.com', ['name']],
  ['Meg Hart,,5', ['name']],
  ['Orr,meg@example.com,5', []],
  ['Margaret Orr,meg@example.com,005', ['name']],
  ['"ODEA, Sian Mair",sian@example.com,31', ['name', 'staffNumber']],
  ['Raj Bose,raj@example.org,8801', ['email']],
  ['Raj Bose,raj@example.com,77', ['staffNumber']],
])('still takes %s for the member', async (row, changes) => {
  expect(await preview(list(row))).toMatchObject({ problems: [], rows: [{ changes }] });
});

it('takes a new surname and address for a marriage only with the same start date, and says so', async () => {
  const { apply, preview } = await start();
  const file = (row: string) => `Name,Email,Staff number,Start date\n${row}`;
  await apply(file('Meg Orr,meg@example.com,5,01/04/2021'));
  expect((await preview(file('Meg Hart,hart@example.com,5,01/04/2024'))).counts.heldBack).toBe(1);
  expect(await preview(file('Meg Hart,hart@example.com,5,01/04/2021'))).toMatchObject({
    rows: [{ changes: ['name', 'email'] }],
    doubts: [{ line: 2, message: expect.stringContaining('Meg Orr') }],
  });
});

it('doubts a newcomer who has the name of a member whom the list leaves out', async () => {
  expect(await preview(list('Sian ODea,,40'))).toMatchObject({
    rows: [{ action: 'add' }],
    doubts: [{ line: 2, message: expect.stringContaining('sian@example.com') }],
  });
});

it('takes a placeholder for no staff number and no manager', async () => {
  const file = list('Cal Reese,cal@example.com,TBC,tbc', 'Dee Fox,dee@example.com,TBC,0');
  const added = { action: 'add', staffNumber: null, manager: null };
  expect(await preview(file)).toMatchObject({ problems: [], rows: [added, added] });
});

it("does not give a leaver's record to the namesake who has their number", async () => {
  const file = list(
    'Raj Bose,raj@example.com,8801,,Left',
    'Raj Knox,knox@example.com,8801,,Active',
  );
  expect(await preview(file)).toMatchObject({ conflicts: [{ line: 3 }], counts: { change: 0 } });
});

it('gives a member to their own row, not to an earlier one that shares their first name', async () => {
  const file = list('Raj Knox,knox@example.com,8801', 'Raj Bose,raj@example.com,8801');
  expect(await preview(file)).toMatchObject({
    conflicts: [{ line: 2 }],
    rows: [{ line: 3, action: 'none' }],
  });
});

it('holds back a row that was typed over in an export, but takes a name corrected there', async () => {
  const id = await idOf('Raj Bose');
  const edited = async (row: string) =>
    (await preview(`Name,Email,Member ID\n${row},${id}`)).counts;
  expect(await edited('Bea Knox,bea@example.com')).toMatchObject({ fault: 1 });
  expect(await edited('Rajesh Basu,raj@example.com')).toMatchObject({ change: 1 });
});

it("does not make a held-back row's member anyone's manager, nor count them as missing", async () => {
  const file = list(
    'Bea Knox,bea@example.com,8801',
    'Cal Reese,cal@example.com,,Bea Knox',
    'Dee Fox,dee@example.com,,8801',
    'Siân O’Dea,sian@example.com,12',
  );
  const { rows, problems, doubts, missing } = await preview(file, 'deactivateMissing=true');
  expect(rows).toMatchObject([{ manager: null }, { manager: null }]);
  expect([...doubts, problems[1]].map(({ message }: { message: string }) => message)).toEqual([
    expect.stringContaining('on line 2, cannot be imported yet'),
    expect.stringContaining('could be 2 people'),
    expect.stringContaining('belongs to another member, Mr Hal Ide'),
  ]);
  expect(missing.map(({ name }: { name: string }) => name).sort()).toEqual([
    'Ed Finn',
    'Ivy Marsh',
    'Meg Orr',
  ]);
});

it("does not take a leaver's old row for the member who now has their number", async () => {
  const file = list(
    'Raj Bose,raj@example.com,8801',
    'Al Old,al@example.com,8801,,Left',
    'Cal Reese,cal@example.com,,8801',
  );
  expect(await preview(file)).toMatchObject({
    problems: [],
    rows: [{ role: 'manager' }, { action: 'skip' }, { manager: 'Raj Bose' }],
  });
});

it('changes the member only once that row is confirmed to be them, and audits that', async () => {
  const { apply, everyone, idOf } = await start();
  const [before, raj, meg] = [await everyone(), await idOf('Raj Bose'), await idOf('Meg Orr')];
  const file = list('Bea Knox,bea@example.com,8801');
  expect((await apply(file)).error.message).toContain('Raj Bose');
  await apply(file, `skipFaults=true&samePerson=2:${meg},3:${raj}`);
  expect((await apply(file, 'samePerson=2')).error.code).toBe('INVALID_REQUEST');
  expect(await everyone()).toEqual(before);

  expect((await apply(file, `samePerson=2:${raj}`)).conflicts).toMatchObject([
    { row: { name: 'Bea Knox' }, member: { id: raj, name: 'Raj Bose' }, isConfirmed: true },
  ]);
  expect(await idOf('Bea Knox')).toBe(raj);
  expect(await server.auditOf(raj)).toContain('import.match-confirmed');
  expect((await apply(file)).counts).toMatchObject({ none: 1 });
});
