import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { sharedServer } from '../../../test/support/shared-server';
import { importer } from '../../../test/support/staff-lists';

const server = await sharedServer();
const { apply, preview } = importer(server, await server.organisation());

const HEADINGS = ['Staff number', 'Name', 'Email', 'Department', 'Manager', 'Start date', 'Status'];
const PEOPLE = [
  ['4101', 'Siân O’Hara', "s.o'hara@example.com", 'Care, North', '', '2019-03-25', 'Active'],
  ['4102', 'José Müller', 'r&d@example.com', 'Crèche', '4101', '2021-04-03', 'On leave'],
  ['4103', 'Ada Reid', '', 'Repairs', '4102', '2024-12-01', ''],
];
const CLEAN = Papa.unparse([HEADINGS, ...PEOPLE]);
await apply(CLEAN);

const oneOf = <Value>(...values: Value[]) => fc.constantFrom(...values);
const rewrite = (pattern: RegExp, ...forms: string[]) =>
  oneOf(...forms).map((form) => (cell: string) => cell.replace(pattern, form));

const untidyForm = fc.record({
  cellEdits: fc.tuple(
    rewrite(/^(4)(\d{3})$/, '$&', '="00$&"', '$1,$2', '$&.0'),
    rewrite(/^20(\d\d)-(\d\d)-(\d\d)$/, '$&', '$3/$2/20$1', '$2/$3/$1', '$3.$2.$1 00:00'),
    rewrite(/^(\p{Lu}\S+) (\p{Lu}\S+)$/u, '$&', '$2, $1', '$1\u00a0 $2'),
    rewrite(/'/, "'", '’'),
    rewrite(/^$/, '', '#N/A', 'NULL', '-'),
    rewrite(/^[^,]+$/, '$&', ' $& '),
  ),
  order: fc.shuffledSubarray([...HEADINGS.keys()], { minLength: HEADINGS.length }),
  delimiter: oneOf(',', ';', '\t', '|'),
  isQuotedWhole: fc.boolean(),
  above: oneOf([], ['Staff list, March', '']),
  lineEnd: fc.tuple(oneOf('', ';;', ',,'), oneOf('\n', '\r\n', '\r')),
});

function write(form: typeof untidyForm extends fc.Arbitrary<infer Form> ? Form : never): string {
  const { cellEdits, order, delimiter, isQuotedWhole, above, lineEnd } = form;
  const untidy = (cell: string) =>
    ['Care, North', 'On leave'].includes(cell)
      ? cell
      : cellEdits.reduce((text, edit) => edit(text), cell);
  const lines = [HEADINGS, ...PEOPLE.map((cells) => cells.map(untidy))]
    .map((cells) => Papa.unparse([order.map((column) => cells[column])], { delimiter }))
    .map((line) => (isQuotedWhole ? Papa.unparse([[line]], { quotes: true }) : line));
  return [...above, ...lines].map((line) => line + lineEnd.join('')).join('');
}

it('finds nothing to change in any untidy form of a list that it has imported', async () => {
  const encodings = oneOf('utf-8', 'utf-16', 'windows-1252');
  await fc.assert(
    fc.asyncProperty(untidyForm.map(write), encodings, async (text, encoding) => {
      expect(await preview(iconv.encode(text, encoding))).toMatchObject({
        problems: [],
        counts: { none: 3, add: 0, change: 0, missing: 0 },
      });
    }),
    { seed: 15, numRuns: 70 },
  );
});

it('changes nobody, and names the cause, when such a list is saved in a wrong encoding', async () => {
  const encodings = oneOf('macintosh', 'cp850', 'ascii');
  await fc.assert(
    fc.asyncProperty(untidyForm.map(write), encodings, async (text, encoding) => {
      const { counts, problems } = await preview(iconv.encode(text, encoding));
      const cause = { message: expect.stringContaining('CSV UTF-8') };
      expect(problems.slice(0, 2)).toMatchObject([cause, cause]);
      expect(counts).toMatchObject({ add: 0, change: 0, missing: 0 });
    }),
    { seed: 15, numRuns: 25 },
  );
});

it("lets no spreadsheet's error replace or erase what is stored", async () => {
  const errorsIn = (columns: number[]) =>
    Papa.unparse([HEADINGS, PEOPLE[1]!.map((cell, at) => (columns.includes(at) ? '#REF!' : cell))]);
  for (const columns of [[0, 3, 4, 5], [2], [6]]) {
    const { counts, doubts } = await preview(errorsIn(columns));
    expect(counts).toMatchObject({ none: 1, add: 0, change: 0 });
    expect(JSON.stringify(doubts)).toContain("spreadsheet's error");
  }
  expect((await preview(errorsIn([1]))).problems).toMatchObject([
    { line: 2, message: expect.stringContaining("spreadsheet's error") },
  ]);
});
