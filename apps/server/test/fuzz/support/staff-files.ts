import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { ENCODINGS } from '../../../src/admin/imports/file/encodings';
import { workbook } from '../../support/staff-lists';
import { damager, oddText } from './odd-values';
import type { Tenant } from './tenant';
import type { World } from './world';

/** What each column might hold, naming the people of these organisations. */
function columnsFor(tenants: Tenant[]): Record<string, string[]> {
  const known = (field: string) => tenants.flatMap(({ values }) => values[field] as string[]);
  const emails = [...known('email'), tenants[0]!.admin.email];
  const newcomers = [...'abcdefgh'].map((name) => `${name}@staff.example`);
  return {
    Name: ['Ada Reid', 'Reid, Ada', 'Zoë O’Neill', 'Jo Park'],
    Email: [...emails, ...newcomers],
    Role: ['employee', 'manager', 'admin', 'quinl', ''],
    Department: ['Finance', ''],
    'Staff number': ['1', '01', '2', ''],
    Manager: [...emails, ...newcomers, 'Ada Reid', ...known('managerId'), '', ''],
    Status: ['Active', 'Active', 'Left', 'Maternity leave', ''],
    'Start date': ['01/04/2021', '04/30/2021', '2090-01-01', ''],
    'End date': ['31/03/2090', '01/01/2001', 'none', ''],
    Language: ['Welsh', 'cy', ''],
    Groups: ['Drivers; Wardens', 'Drivers', ''],
    'Member ID': [...known('memberId'), ...known('managerId'), '', '', '', ''],
    UPN: [...emails, ''],
    Surname: ['Reid', ''],
  };
}

function grids(...tenants: Tenant[]): fc.Arbitrary<string[][]> {
  const columns = columnsFor(tenants);
  const mostly = (values: string[]) =>
    fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...values) }, oddText);
  return fc.shuffledSubarray(Object.keys(columns).slice(2), { maxLength: 4 }).chain((more) => {
    const headings = ['Name', 'Email', ...more];
    const heading = fc.tuple(...headings.map((name) => mostly([name])));
    const row = fc.tuple(...headings.map((name) => mostly(columns[name]!)));
    const ragged = fc.oneof({ weight: 12, arbitrary: row }, fc.array(oddText, { maxLength: 9 }));
    const rows = fc.array(ragged, { minLength: 1, maxLength: 5 });
    return fc.tuple(heading, rows).map(([first, rest]) => [first, ...rest]);
  });
}

// prettier-ignore
const oddAttribute = fc.oneof(oddText, fc.constantFrom(
  '4000000000', '1e9', '&#57;999999999', '1048576', 'XFD1048576', 'ZZZZZZZ1', 'A0', 's', 'd', 'b', 'e', '../../x.xml',
  'r0', 'worksheets/sheet0.xml', 'worksheets/sheet1.xml',
));

/** A sound zip, with one attribute of its XML replaced. */
function withAttribute(file: Uint8Array, choice: number, value: string): Uint8Array {
  const parts = unzipSync(file);
  const places = Object.entries(parts).flatMap(([name, part]) =>
    [...strFromU8(part).matchAll(/(?<==")[^"]*/g)].map((match) => ({ name, match })),
  );
  const { name, match } = places[choice % places.length]!;
  const { input, index, 0: old } = match;
  const xml = input.slice(0, index) + value + input.slice(index + old.length);
  return zipSync({ ...parts, [name]: strToU8(xml) });
}

/** A zip records when it was made, which must not decide what damage does to it. */
const timeless = (file: Uint8Array) => zipSync(unzipSync(file), { mtime: '2020-01-01' });

const bookOf = (grid: string[][]) => timeless(workbook({ Staff: grid, Notes: [[1]] }));

const textOf = (grid: string[][]) =>
  fc
    .tuple(
      fc.constantFrom(...',;\t|'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom(...ENCODINGS),
      fc.boolean(),
    )
    .map(([delimiter, newline, encoding, addBOM]) =>
      iconv.encode(Papa.unparse(grid, { delimiter, newline }), encoding, { addBOM }),
    );

const sound = (grid: string[][]) => fc.oneof(textOf(grid), fc.constant(bookOf(grid)));

const damaged = (grid: string[][]) =>
  fc.oneof(
    fc.tuple(sound(grid), damager).map(([file, damage]) => damage(file)),
    fc.tuple(fc.nat(), oddAttribute).map((change) => withAttribute(bookOf(grid), ...change)),
  );

/** Staff lists in every format, some sound and some damaged, each with the text of its cells. */
export function staffFiles({ ours, theirs }: World) {
  const files = (
    from: fc.Arbitrary<string[][]>,
    as: (grid: string[][]) => fc.Arbitrary<Uint8Array>,
  ) => from.chain((grid) => as(grid).map((body) => ({ body, says: grid.join(' ') })));
  // A damaged file does not name their people, since a garbled echo would pass for a leak.
  return fc.noBias(
    fc.oneof(
      { weight: 2, arbitrary: files(grids(ours, theirs), sound) },
      files(grids(ours), damaged),
    ),
  );
}
