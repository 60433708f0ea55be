import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { importer, workbook } from '../../../test/support/staff-lists';
import { decode } from './file/decode';

const server = await sharedServer();
const { preview } = importer(server, await server.organisation());

const HEADINGS = ['First name', 'Last name', 'Email', 'Department', 'Staff number', 'Manager'];
const PEOPLE = [
  ['Siân', 'O’Neill', 'sian@example.com', 'Research, Development', '101', ''],
  ['José', 'Müller', 'jose@example.com', 'IT', '102', 'sian@example.com'],
  ['Ada', 'Reid', 'ada@example.com', 'IT', '103', 'sian@example.com'],
];
const csv = (rows: string[][], delimiter = ',', newline = '\n') =>
  Papa.unparse(rows, { delimiter, newline });
const CLEAN = csv([HEADINGS, ...PEOPLE]);
type Shape = (
  first: string,
  last: string,
  email: string,
  department: string,
  number: string,
  manager: string,
) => string[];
const reshaped = (headings: string, shape: Shape) =>
  csv([headings.split(','), ...PEOPLE.map((cells) => shape(...(cells as Parameters<Shape>)))]);

async function resultOf(file: string | Uint8Array, query?: string) {
  const { rows, problems, error } = await preview(file, query);
  return { error, problems, rows: rows?.map((row: object) => ({ ...row, line: 0 })) };
}
const clean = await resultOf(CLEAN);

it('reads the clean list, making a manager of whoever is named as one', () => {
  expect(clean).toMatchObject({
    problems: [],
    rows: [
      {
        firstName: 'Siân',
        lastName: 'O’Neill',
        email: 'sian@example.com',
        role: 'manager',
        department: 'Research, Development',
      },
      {
        firstName: 'José',
        role: 'employee',
        staffNumber: '102',
        manager: 'Siân O’Neill',
        action: 'add',
      },
      { email: 'ada@example.com' },
    ],
  });
});

it.each<[string, string | Uint8Array]>([
  ["Excel's CSV UTF-8", `\ufeff${CLEAN.replaceAll('\n', '\r\n')}\r\n,,,,,\r\n`],
  ["Excel's plain CSV", iconv.encode(CLEAN, 'windows-1252')],
  [
    "Excel's Unicode text",
    iconv.encode(csv([HEADINGS, ...PEOPLE], '\t', '\r\n'), 'utf-16le', { addBOM: true }),
  ],
  ['semicolons, with a hint', `sep=;\n${csv([HEADINGS, ...PEOPLE], ';')}\u001a`],
  [
    'a report with a title, gaps, a repeated heading and a total',
    csv([
      ['Staff list, March'],
      ['Name', 'Acme Ltd'],
      [],
      HEADINGS,
      PEOPLE[0]!,
      [],
      HEADINGS,
      ...PEOPLE.slice(1),
      ['Total', '3'],
    ]),
  ],
  [
    'stray spaces and capitals',
    [HEADINGS, ...PEOPLE]
      .map((cells) =>
        cells
          .map((cell) => ` "${cell.includes('@') ? cell.toUpperCase() : cell}\u00a0" `)
          .join(','),
      )
      .join('\n'),
  ],
  [
    'direction marks, and cells with nothing to see',
    csv([
      HEADINGS,
      ...PEOPLE.map((cells) =>
        cells.map((cell) => (cell ? `\u2068\u202e${cell}\u200b\u2069` : '\u3164')),
      ),
    ]),
  ],
  ['decomposed accents', CLEAN.normalize('NFD')],
  [
    'Google Workspace',
    reshaped(
      'First Name [Required],Last Name [Required],Email Address [Required],Password [Required],Status [READ ONLY],Recovery Email,Employee ID,Manager Email,Department',
      (first, last, email, department, number, manager) => [
        first,
        last,
        email,
        '****',
        'Active',
        'home@example.org',
        number,
        manager,
        department,
      ],
    ),
  ],
  [
    'Microsoft Entra',
    reshaped(
      'userPrincipalName,displayName,surname,mail,givenName,id,accountEnabled,department,employeeId,manager',
      (first, last, email, department, number, manager) => [
        email,
        `${last} (UK)`,
        last,
        '',
        first,
        'f81d',
        'True',
        department,
        number,
        manager,
      ],
    ),
  ],
  [
    'Active Directory',
    `#TYPE Selected.ADUser\n${reshaped('Name,SamAccountName,EmailAddress,Department,EmployeeNumber,Manager,Enabled', (first, last, email, department, number, manager) => [`${last}, ${first}`, first, email, department, number, manager && 'CN=O’Neill\\, Siân,OU=Staff,DC=example', 'True'])}`,
  ],
  [
    'an HR system',
    reshaped(
      'Payroll No.,Surname,Forename(s),Role,Dept,Personal Email,Work Email,Line Manager',
      (first, last, email, department, number, manager) => [
        number,
        last,
        first,
        'Analyst',
        department,
        'home@example.org',
        `${first} <${email}>`,
        manager ? 'Siân O’Neill' : 'N/A',
      ],
    ),
  ],
  [
    'one name column, and managers by number',
    reshaped(
      'E-mail,Full name,Team,Staff ID,Reports to',
      (first, last, email, department, number, manager) => [
        `mailto:${email}`,
        `${first}  ${last}`,
        department,
        number,
        manager && '00101',
      ],
    ),
  ],
  [
    'a workbook',
    workbook({
      Notes: [['Read me']],
      Staff: [
        ['Staff list'],
        [],
        HEADINGS,
        ...PEOPLE.map((cells) => cells.map((cell) => Number(cell) || cell)),
      ],
    }),
  ],
])('reads %s as it does the clean list', async (_, file) => {
  expect(await resultOf(file)).toEqual(clean);
});

it("reads Excel's CSV for Macintosh as it does the clean list, once Mac Roman is chosen", async () => {
  const file = iconv.encode(CLEAN.replaceAll('\n', '\r'), 'macintosh');
  expect(await resultOf(file, 'encoding=macintosh')).toEqual(clean);
});

it.each(['utf-8', 'windows-1252'])('reads a long %s list whose only accent is last', (encoding) => {
  const text = `Name,Email\n${'Ada Reid,ada@example.com\n'.repeat(20_000)}Siân Pugh,sian@example.com`;
  const read = decode(iconv.encode(text, encoding));
  expect([read.encoding, read.text.slice(-26)]).toEqual([encoding, text.slice(-26)]);
});

it('round-trips generated lists through each encoding, separator and line end', async () => {
  const text = (letters: string) =>
    fc
      .string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 8 })
      .map((word) => `A${word}z`);
  const person = fc.tuple(text('abéâÖç’-'), text("no'üß"), text('x,;|"=é&'));
  const form = fc.tuple(
    fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
    fc.boolean(),
    fc.constantFrom(',', ';', '\t', '|'),
    fc.constantFrom('\n', '\r\n'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(person, { minLength: 1, maxLength: 6 }),
      form,
      async (people, [encoding, addBOM, separator, end]) => {
        const rows = people.map(([first, last, department], index) => [
          first,
          last,
          `p${index}@example.com`,
          department,
        ]);
        const read = await preview(
          iconv.encode(csv([HEADINGS.slice(0, 4), ...rows], separator, end), encoding, { addBOM }),
        );
        expect(
          read.rows.map((row: Record<string, string>) => [
            row.firstName,
            row.lastName,
            row.email,
            row.department,
          ]),
        ).toEqual(rows);
      },
    ),
    { seed: 9, numRuns: 60 },
  );
});
