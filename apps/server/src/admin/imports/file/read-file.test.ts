import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { REAL_NAMES } from '../../../../test/support/real-names';
import { workbook } from '../../../../test/support/staff-lists';
import { checkCell } from '../check-cell';
import type { Encoding } from './encodings';
import { unpackGrid } from './grid';
import { readFile } from './read-file';

async function read(file: string | Uint8Array, encoding?: Encoding) {
  const bytes = typeof file === 'string' ? Buffer.from(file) : file;
  const grid = await unpackGrid(await readFile(bytes, { encoding }));
  return { ...grid, cells: grid.rows.map(({ cells }) => cells) };
}

const STAFF = [
  ['Name', 'Email', 'Team'],
  ['Reid, Ada', 'ada@example.com', 'IT'],
  ['Ben Roe', 'ben@example.com'],
];

it.each([
  'Name,Email,Team;;\n"Reid, Ada",ada@example.com,IT;;\nBen Roe,ben@example.com,;;\n;;',
  'Name;Email;Team,\nReid, Ada;ada@example.com;IT\nBen Roe;ben@example.com;,',
  '"Name,Email,Team"\n"""Reid, Ada"",ada@example.com,IT"\n"Ben Roe,ben@example.com,"',
  '"Name;Email;Team",,\n"Reid, Ada;ada@example.com;IT",,\n"Ben Roe;ben@example.com;",,',
  'Name,Email,Team;\n"""Reid, Ada"",ada@example.com,IT";\nBen Roe,ben@example.com,;',
  'Name,Email,Team\n"Reid, Ada",ada@example.com,IT\nBen Roe\0,ben@example.com,\n\0',
])('reads through what a spreadsheet or a database left behind (%#)', async (file) => {
  expect((await read(file)).cells).toEqual(STAFF);
});

it('keeps a quoted name whole in a row that has nothing else', async () => {
  expect((await read('Name,Staff number\n"Reid, Ada",')).cells[1]).toEqual(['Reid, Ada']);
});

const listOf = (names: string[], encoding: string) =>
  iconv.encode(`Name,Email\r${names.map((name) => `${name},a@example.com\r`).join('')}`, encoding);

/** The lines whose names are held back, by the file's remarks or the cell's own check. */
async function heldBackIn(file: Uint8Array) {
  const { rows, remarks } = await read(file);
  return rows
    .filter(
      ({ line, cells: [name = ''] }) =>
        checkCell('name', name).remark ??
        remarks.some((remark) => remark.level === 'fault' && remark.line === line),
    )
    .map(({ line }) => line);
}

it('holds back no real name that Windows-1252 can hold', async () => {
  const names = REAL_NAMES.flatMap((name) => [name, name.toUpperCase()]).filter(
    (name) => iconv.decode(iconv.encode(name, 'windows-1252'), 'windows-1252') === name,
  );
  expect(names.length).toBeGreaterThan(40);
  expect(await heldBackIn(listOf(names, 'windows-1252'))).toEqual([]);
});

it.each<[Encoding, string[]]>([
  ['macintosh', ['José Ruiz', 'Siân Pugh', 'Zoë Hart', 'Orla O’Dea', 'Jörg Bach', 'Ana Muñoz']],
  ['macintosh', ['Émile Roux', 'François Roux', 'Eva Müller', 'Liam Ó Briain', 'Søren Holm']],
  ['cp850', ['José Ruiz', 'Siân Pugh', 'Zoë Hart', 'Eva Müller', 'María Ruiz', 'Eva Jäger']],
  ['windows-1250', ['Paweł Nowak', 'Jan Kamiński', 'Ewa Wiśniewska', 'Ana Marković']],
])('holds back each name misread from %s, and reads it once that is chosen', async (as, names) => {
  for (const name of names) {
    const file = listOf(['Ada Reid', name], as);
    expect([name, await heldBackIn(file)]).toEqual([name, [3]]);
    expect((await read(file)).remarks[0]?.message).toMatch(/^Line 3 .*CSV UTF-8.*Mac Roman/);
    const { cells, remarks } = await read(file, as);
    expect([cells[2]?.[0], remarks]).toEqual([name, []]);
  }
});

it('doubts a misreading that could be a real name, and holds it back beside a certain one', async () => {
  for (const name of ['María Ruiz', 'Raúl Ruiz', 'Eva Fröhlich', 'Óscar Ruiz'])
    expect((await read(listOf([name], 'macintosh'))).remarks).toMatchObject([{ level: 'doubt' }]);
  expect(await heldBackIn(listOf(['María Ruiz', 'Ada Reid', 'José Ruiz'], 'macintosh'))).toEqual([
    2, 4,
  ]);
});

it('judges the encoding by the names alone', async () => {
  const file = iconv.encode('Name,Email,Notes\nJosé Ruiz,j@example.com,40m³ store', 'windows-1252');
  expect((await read(file)).remarks).toMatchObject([{ level: 'note' }]);
});

it('names the line where a file changes encoding', async () => {
  const added = iconv.encode('José Ruiz,j@example.com', 'windows-1252');
  const file = Buffer.concat([listOf(['Siân Pugh'], 'utf-8'), added]);
  expect(await heldBackIn(file)).toEqual([2]);
  expect((await read(file)).remarks).toMatchObject([
    { message: expect.stringContaining('line 3 is in another encoding') },
  ]);
});

/** A workbook with the list on its second sheet, in which some XML has been replaced. */
function altered(rows: (string | number)[][], ...changes: [string, string][]) {
  const parts = Object.entries(unzipSync(workbook({ Notes: [['Read me']], Staff: rows })));
  const alter = (xml: string) => changes.reduce((text, [from, to]) => text.replace(from, to), xml);
  return zipSync(
    Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(alter(strFromU8(xml)))])),
  );
}

it('gives a merged cell to each person beside it', async () => {
  const merged = '</sheetData><mergeCells><mergeCell ref="C2:C1048576"/></mergeCells>';
  const { cells } = await read(altered([...STAFF, [], ['Total']], ['</sheetData>', merged]));
  expect(cells.map((row) => row[2])).toEqual(['Team', 'IT', 'IT', undefined]);
});

it('reads hidden rows, and says so', async () => {
  const { cells, remarks } = await read(altered(STAFF, ['<row r="3"', '<row r="3" hidden="1"']));
  expect(cells).toEqual(STAFF);
  expect(remarks).toEqual([{ level: 'doubt', message: expect.stringMatching(/^Row 3 is hidden/) }]);
});

it("reads an error's cell as its text", async () => {
  const error: [string, string] = ['><v>7</v>', ' t="e"><f>Z9</f><v>#REF!</v>'];
  expect((await read(altered([...STAFF, [7]], error))).cells[3]).toEqual(['#REF!']);
});

it.each(['1', 'true'])('reads dates counted from 1904, flagged as "%s"', async (flag) => {
  const parts = unzipSync(
    altered(
      [...STAFF, [44653.75]],
      ['<sheets>', `<workbookPr date1904="${flag}"/><sheets>`],
      ['><v>44653', ' s="1"><v>44653'],
    ),
  );
  const styles =
    '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>';
  const { cells, isFrom1904 } = await read(zipSync({ ...parts, 'xl/styles.xml': strToU8(styles) }));
  expect([cells[3], isFrom1904]).toEqual([['2026-04-03'], true]);
});

it('finds the sheet of people who have no addresses', async () => {
  const headings = ['Name', 'Staff number'];
  const file = workbook({ Blank: [headings], Carers: [headings, ['Ada Reid', 101]] });
  expect((await read(file)).sheets).toEqual(['Carers']);
});

it('says when a workbook has each whole line in one cell', async () => {
  const file = workbook({ Staff: [['Name;Email'], ['Ada Reid;ada@example.com']] });
  await expect(read(file)).rejects.toThrow(/whole line is in one cell/);
});
