import { randomBytes } from 'node:crypto';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { importer, workbook } from '../../../test/support/staff-lists';
import { readFile } from './file/read-file';

const server = await sharedServer();
const { preview, send } = importer(server, await server.organisation());

const STAFF = [
  ['Name', 'Email'],
  ['Ada Reid', 'ada@example.com'],
];

it('counts lines as an editor or a spreadsheet shows them', async () => {
  const many = Array.from({ length: 5001 }, (_, index) => `Ada Reid,a${index}@example.com`).join(
    '\n',
  );
  const linesOf = async (file: string | Uint8Array) =>
    (await preview(file)).problems.map(({ line }: { line: number }) => line).filter(Boolean);
  expect(
    await linesOf(
      `Title\n\nName,Email\n"Bea\nLomax",bea@example.com\n\nCal Roe,nope\n${many}\nDee Fox,`,
    ),
  ).toEqual([7, 5009]);
  expect(
    await linesOf(workbook({ Staff: [[], ['Name', 'Email'], [], ['Cal Roe', 'cal@']] })),
  ).toEqual([4]);
});

it('asks where it cannot tell, and takes the answer', async () => {
  const asked = async (file: string | Uint8Array, query = '') =>
    (await preview(file, query)).problems.map(({ message }: { message: string }) => message).join();
  expect(await asked('Ada Reid\tada@example.com')).toBe('');
  expect(await asked('Reid\tAda\tada@example.com')).toMatch(/column that holds names/);
  expect(
    (await preview('Reid\tAda\tada@example.com', 'columns=lastName,firstName,email')).rows,
  ).toMatchObject([{ line: 1, firstName: 'Ada' }]);
  expect(await asked('Name,Email,Email\nAda Reid,a@example.com,b@example.com')).toMatch(
    /Columns 2 and 3/,
  );
  expect(await asked('Name,Email\n')).toMatch(/nobody under them/);
  const two = workbook({ Staff: STAFF, Leavers: STAFF });
  expect([await asked(two), await asked(two, 'sheet=Staff')]).toEqual([
    expect.stringContaining('Staff, Leavers'),
    '',
  ]);
});

it.each<[RegExp, string | Uint8Array]>([
  [/is empty/, ''],
  [/is empty/, '\ufeff,,\r\n \r\n'],
  [/old Excel file/, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  [/is a PDF/, '%PDF-1.7'],
  [/web page/, '<html><table>'],
  [/OpenDocument/, zipSync({ 'content.xml': new Uint8Array(1) })],
  [/damaged/, workbook({ Staff: STAFF }).subarray(0, 300)],
  [/not a spreadsheet/, Buffer.from([1, 2, 3, 4, 5, 200])],
  [
    /Line 2 has a quotation mark/,
    'Name,Email\n"Ada Reid,ada@example.com\nBea Lomax,bea@example.com',
  ],
  [/limit is 100,000 rows/, `Name,Email\n${'a,@\n'.repeat(100_001)}`],
])('names a file that cannot be read: %s', async (message, file) => {
  expect((await preview(file)).error.message).toMatch(message);
});

it('refuses a file over 20 MB, and a workbook that says it unpacks to over 100 MB', async () => {
  const large = await send(new Uint8Array(20 * 2 ** 20 + 1));
  expect([large.status, (await large.json()).error.message]).toEqual([
    413,
    expect.stringContaining('20 MB'),
  ]);
  // Deflate shrinks nothing by much more than a thousand times, so the claim needs some bulk behind it.
  const swollen = Buffer.from(workbook({ Staff: [[randomBytes(120_000).toString('base64')]] }));
  swollen.writeUInt32LE(101 * 2 ** 20, swollen.lastIndexOf(Buffer.from('504b0102', 'hex')) + 24);
  expect((await preview(swollen)).error.message).toMatch(/limit of 100 MB/);
});

/** A workbook of STAFF in which some XML has been replaced. */
function altered(from: string, to: string) {
  const parts = Object.entries(unzipSync(workbook({ Staff: STAFF, Notes: [] })));
  const changed = parts.map(([name, xml]) => [name, strToU8(strFromU8(xml).replace(from, to))]);
  return zipSync(Object.fromEntries(changed));
}
const endingWith = (xml: string) => altered('</row></sheetData>', `</row>${xml}</sheetData>`);

it.each([
  ['<row r="4000000000"><c r="A3"><v>1</v></c></row>', /limit of 10,000,000 cells/],
  ['<row><c r="XFD1048576"><v>1</v></c></row>', /limit of 10,000,000 cells/],
  ["<x:row><x:c r = 'ZZZZZZZ3'><v>1</v></x:c></x:row>", /limit of 10,000,000 cells/],
  [`<row><c r="XFD3"><v>1</v></c></row>${'<row/>'.repeat(700)}`, /limit of 10,000,000 cells/],
  ['<row r="4e9"> </row>', /damaged/],
  ['<row r="&#52;000000000"> </row>', /damaged/],
])('refuses a small workbook whose gaps would fill the memory (%#)', async (xml, message) => {
  expect((await preview(endingWith(xml))).error.message).toMatch(message);
});

it('reads a workbook that is formatted to its last row and column', async () => {
  const blanks = '<row r="1048575" s="1"/><row r="1048576"><c r="XFD1048576" s="1"/></row>';
  expect((await preview(endingWith(blanks))).rows).toMatchObject([{ line: 2, firstName: 'Ada' }]);
});

it('refuses a workbook whose sheets share one part', async () => {
  expect((await preview(altered('sheet1.xml', 'sheet0.xml'))).error.message).toMatch(/damaged/);
});

it.each([
  [2, /damaged/],
  [501, /limit of 500 sheets/],
])('refuses a workbook that lists one sheet %i more times', async (times, message) => {
  const again = '<sheet name="Again" sheetId="1" r:id="r0"/>'.repeat(times);
  expect((await preview(altered('</sheets>', `${again}</sheets>`))).error.message).toMatch(message);
});

/** 20,000 people, whose third cells all share one stored text of 32,000 characters. */
function sharingOneText(heading: string) {
  const people = Array.from({ length: 20_000 }, (_, n) => ['Ada Reid', `a${n}@example.com`, 0]);
  const parts = unzipSync(workbook({ Staff: [['Name', 'Email', heading], ...people] }));
  const sheet = 'xl/worksheets/sheet0.xml';
  return zipSync({
    ...parts,
    [sheet]: strToU8(strFromU8(parts[sheet]!).replaceAll('><v>0', ' t="s"><v>0')),
    'xl/sharedStrings.xml': strToU8(`<sst><si><t>${'Sé  '.repeat(8000)}</t></si></sst>`),
  });
}

it('holds a long text once, however many cells share it', async () => {
  const { texts } = await readFile(sharingOneText('Notes'), {});
  expect(texts.filter((text) => text.startsWith('Sé'))).toEqual(['Sé '.repeat(125).trim()]);
});

it('refuses each row whose department is a long shared text, quoting only its start', async () => {
  const { counts, problems } = await preview(sharingOneText('Department'), 'most=1');
  expect(counts).toMatchObject({ fault: 20_000 });
  expect(problems).toEqual([{ line: 2, message: expect.stringMatching(/^.{120,200}$/) }]);
});
