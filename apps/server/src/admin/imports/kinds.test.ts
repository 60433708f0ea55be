import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { importer } from '../../../test/support/staff-lists';
import { languageIn } from './languages';
import { plainWord, usualMeaning } from './status-words';

const server = await sharedServer();
const { preview } = importer(server, await server.organisation(50));

interface Row {
  firstName: string;
  action: string;
  manager: string | null;
  isAway: boolean;
}
const outcomes = async (file: string, query?: string) => {
  const { rows, problems } = await preview(file, query);
  expect(problems).toEqual([]);
  return rows.map(({ action, isAway }: Row) => (isAway ? 'away' : action)).join(' ');
};
const said = (remarks: { line: number; message: string }[]) =>
  remarks.map(({ line, message }) => `${line}: ${message}`);

it.each([
  ['Block sign in (Yes/No) [accountEnabled] Required', 'No', 'Yes'],
  ['Block credential', 'False', 'True'],
  ['Soft deletion time stamp', '', '2025-02-03 10:00:00Z'],
  ['userAccountControl', '66048', '514'],
  ['accountEnabled', 'True', 'False'],
  ['Employment Status', 'Part-Time', 'Terminated'],
  ['Active Status', 'Yes', 'No'],
  ['Leaving Date', '31/12/9999', '30/06/2001'],
  ['Termination Date', '01/01/2090', '2001-06-30'],
  ['userType', 'Member', 'Guest'],
])('leaves out whom %s marks', async (heading, here, gone) => {
  const file = `Name,Email,${heading}\nAda Reid,a@example.com,${here}\nBea Roe,b@example.com,${gone}`;
  expect(await outcomes(file)).toBe('add skip');
});

it('weighs the status columns and dates of a row against each other', async () => {
  const rows = [
    ['Active,Terminated,,', 'skip'],
    ['Inactive,Maternity Leave,,', 'away'],
    ['Active,Band 4,,', 'add'],
    ['Active,Resigned,,01/01/2090', 'add'],
    ['Active,,01/02/2010,01/02/2005', 'add'],
    ['Active,,,01/02/2005', 'skip'],
  ];
  const lines = rows.map(([cells], n) => `Ada Reid,${n + 1},${cells}`);
  const file = ['Name,Staff no,Status,Employment Status,Hire Date,Leaving Date', ...lines].join(
    '\n',
  );
  expect(await outcomes(file)).toBe(rows.map(([, outcome]) => outcome).join(' '));
  expect(said((await preview(file)).doubts)).toEqual([
    expect.stringMatching(/^4: Status "Band 4" is not known/),
    expect.stringMatching(/^6: .*before their start date/),
    expect.stringMatching(/^7: .*read as a leaver/),
  ]);
});

it.each([
  ['away', ['Maternity Leave', 'Long-term sick', 'Active - On Leave', 'Career break']],
  ['at-work', ['Full-Time', 'Fixed term contract', 'Maternity cover', 'Annual leave']],
  ['left', ['Resigned', 'Left - ill health', 'Not active', 'Ex-employee']],
  [undefined, ['Returning from maternity', 'Future leaver', 'T']],
])('takes these to mean %s: %j', (meaning, words) => {
  expect(words.map((word) => usualMeaning(plainWord(word)))).toEqual(words.map(() => meaning));
});

it('leaves out rooms and service accounts until told, and takes no private name for an address', async () => {
  const file = `displayName,givenName,surname,userPrincipalName,employeeId
Ada Reid,Ada,Reid,ada@example.com,
Meeting Room,,,room@example.com,
Backup Job,Backup,Job,svc_backup@example.com,
Bea Roe,Bea,Roe,bea@corp.local,7
Cal Fox,Cal,Fox,cal@corp.local,`;
  const { rows, doubts, problems } = await preview(file, 'people=3');
  expect(rows).toMatchObject([
    ...[{ action: 'add' }, { action: 'add' }, { action: 'skip' }],
    { action: 'add', email: null, staffNumber: '7' },
  ]);
  expect(doubts).toMatchObject([
    { line: 3, isPerson: true },
    { line: 4, isPerson: false },
  ]);
  expect(said(problems)).toEqual([
    expect.stringMatching(/^6: .*cal@corp.local cannot receive mail/),
  ]);
  expect((await preview(file)).rows[1]).toMatchObject({ action: 'skip' });
});

it.each([
  [
    'Personal Reference,Title,Forename,Surname/Family Name,Reporting Unit,Position,Site',
    '7,Ms,Ada,Reid,Care,Nurse,Mold',
  ],
  [
    'Employee ID,Worker,Supervisory Organization,Business Title,Location',
    '7,Ada Reid (On Leave),Care (Bea Roe),Nurse,Mold',
  ],
  [
    '"Last name, First name",Employee #,Division,Department,Title,Office',
    '"Reid, Ada",7,UK,Care,Nurse,Mold',
  ],
])('knows the headings %s', async (headings, row) => {
  const person = { firstName: 'Ada', lastName: 'Reid', staffNumber: '7', email: null };
  expect(await preview(`${headings}\n${row}`)).toMatchObject({
    rows: [{ ...person, department: 'Care', jobTitle: 'Nurse', location: 'Mold' }],
    doubts: [],
  });
});

it('asks for last names that may be under an unknown heading, and doubts an empty column of names', async () => {
  expect(said((await preview('First name,Kin,Email\nAda,Reid,a@example.com')).problems)).toEqual([
    '0: Choose the column that holds last names.',
  ]);
  expect(said((await preview('First name,Surname,Email\n,Reid,a@example.com')).doubts)).toEqual([
    expect.stringContaining('"First name" is empty'),
  ]);
});

it('asks about a column of addresses rather than add people as having none', async () => {
  const file = 'Name,Staff number,Contact\nAda Reid,1,a@example.com';
  expect(said((await preview(file)).problems)).toEqual([expect.stringContaining('0: "Contact"')]);
  expect(await outcomes(file, 'columns=fullName,staffNumber,')).toBe('add');
});

it('reads a language by its tag, or its name in English or in itself', () => {
  const cells = ['Welsh', 'CYMRAEG', 'cy', 'en_gb', 'Polski', 'English (UK)', 'Klingonese', 'qq'];
  expect(cells.map(languageIn)).toEqual([
    'cy',
    'cy',
    'cy',
    'en-GB',
    'pl',
    'en',
    undefined,
    undefined,
  ]);
});

const HEADINGS =
  'Forenames,Surname,Known As,Email,UPN,DistinguishedName,Staff number,Manager,Manager Email,Manager First Name,Manager Last Name';
const withBoss = (cells: string, ...more: string[]) =>
  [
    HEADINGS,
    `Tom,Vale,,tom@example.com,,,2,${cells}`,
    'Siân Mair,O’Dea,Shan,sian@example.com,sod@corp.local,"CN=sod,OU=Staff,DC=corp",0041',
    ...more,
  ].join('\n');

it.each([
  '"cn=sod,ou=staff,dc=corp"',
  ',SOD@corp.local',
  '41',
  'S O’Dea (41)',
  "Sian Mair O'Dea",
  'Sian ODea',
  'Shan O’Dea',
  '"O’Dea, Siân"',
  '"Siân O’Dea, MSc"',
  'Siân O’Dea (On Leave)',
  ',,Siân,O’Dea',
  'Tom Vale,sian@example.com',
])('finds a manager named as %s', async (cells) => {
  expect(await preview(withBoss(cells))).toMatchObject({
    rows: [{ manager: 'Siân Mair O’Dea' }, { role: 'manager' }],
    doubts: [],
  });
});

it.each([
  ['Nobody Known', [], /neither in the file nor a member/],
  ['Ann Lee', ['Ann,Lee,,,,,5', 'Ann,Lee,,,,,6'], /could be 2 people/],
  ['"CN=Ann Lee,OU=Gone,DC=corp"', ['Ann,Lee,,,,"CN=Ann Lee,OU=Staff,DC=corp",5'], /neither in/],
  ['Ann Lee (41)', [], /the row names someone else/],
  ['41,,Ann,Lee', [], /the row names someone else/],
  ['5', ['Ann,Lee,,ann.example,,,5'], /line 4, cannot be imported yet/],
])('imports someone whose manager is %s with none, and says why', async (cells, more, why) => {
  const { rows, doubts } = await preview(withBoss(cells, ...more));
  expect(rows[0]).toMatchObject({ action: 'add', manager: null, note: expect.stringMatching(why) });
  expect(doubts).toMatchObject([{ line: 2 }]);
});

it('gives no manager to someone who names a leaver or themselves, unless they have a namesake', async () => {
  const { rows } = await preview(`Name,Staff number,Manager,Status
Ada Reid,1,Ada Reid
Bea Roe,2,,Left
Cal Fox,3,2
Dai Jones,4,1
Dai Jones,5,Dai Jones`);
  expect(rows).toMatchObject([
    { manager: null, role: 'manager' },
    { action: 'skip' },
    { manager: null, note: expect.stringContaining('has left') },
    { manager: 'Ada Reid', role: 'manager' },
    { manager: 'Dai Jones', role: 'employee' },
  ]);
});

it('keeps the first of two posts, for as long as either lasts', async () => {
  const { rows, problems } = await preview(`Name,Email,Staff number,Job title,End date
Ada Reid,,1,Cook,01/01/2090
ADA REID,,001,Cleaner,
Bea Roe,b@example.com,2,Cook,01/01/2001
Bea Roe,b@example.com,2,Driver,
Bea Roe,other@example.com,2,Porter,`);
  expect(rows).toMatchObject([
    { action: 'add', jobTitle: 'Cook', endsOn: null },
    { action: 'skip', note: expect.stringContaining('line 2, with a second post') },
    { action: 'skip' },
    { action: 'add', jobTitle: 'Driver' },
  ]);
  expect(said(problems)).toEqual([expect.stringMatching(/^6: Line 5 has the same staff number/)]);
});

it('reads dates day first unless one cannot be, and holds back only an unreadable end date', async () => {
  const read = (start: string, end: string) =>
    preview(`Name,Staff number,Start date,End date\nAda Reid,1,${start},${end}`);
  expect((await read('03/04/2021', '')).rows).toMatchObject([{ startsOn: '2021-04-03' }]);
  expect((await read('03/04/2021', '12/31/2090')).rows).toMatchObject([{ startsOn: '2021-03-04' }]);
  expect((await read('soon', '')).counts).toMatchObject({ add: 1, doubt: 1 });
  expect((await read('', 'soon')).counts).toMatchObject({ fault: 1 });
});
