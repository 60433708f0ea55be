import type { Encoding } from './encodings';
import { readDelimited } from './delimited';
import { unreadable, type PackedGrid } from './grid';
import { readWorkbook } from './workbook';

const SAVE = 'Save the list as CSV or XLSX.';

/** What people pick by mistake, known by how each begins. */
const OTHER_KINDS: [RegExp, string][] = [
  [
    /^\xd0\xcf.\xe0\xa1\xb1/,
    'This is an old Excel file (.xls), or a workbook with a password. Save it as CSV, or as XLSX with no password.',
  ],
  [/^%PDF-/, `This is a PDF. Export the list again from the system that made it, as CSV or XLSX.`],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, `This is a picture. ${SAVE}`],
  [
    /^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)/i,
    `This is a web page or XML, which some systems name .xls. Open it in Excel. ${SAVE}`,
  ],
  [/^(\xef\xbb\xbf)?\s*(\[\s*\{|\{\s*"|\{\\rtf)/, `This is JSON or formatted text. ${SAVE}`],
];

/** A file is known by its bytes, never by its name. */
export async function readFile(
  given: Uint8Array,
  choices: { encoding?: Encoding; sheet?: string },
): Promise<PackedGrid> {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  const start = bytes.toString('latin1', 0, 100);
  const other = OTHER_KINDS.find(([pattern]) => pattern.test(start));
  if (other) throw unreadable(other[1]);
  const isZip = bytes.toString('hex', 0, 4) === '504b0304';
  const grid = isZip
    ? await readWorkbook(bytes, choices.sheet)
    : readDelimited(bytes, choices.encoding);
  if (grid.rows.length === 0) throw unreadable('This file is empty.');
  return grid;
}
