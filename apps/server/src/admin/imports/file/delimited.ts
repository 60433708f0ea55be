import Papa from 'papaparse';
import { unescapeCell } from '../../../platform/exports/csv';
import { headingScore } from '../headings';
import { decode, NOT_TEXT } from './decode';
import type { Encoding } from './encodings';
import { gatherRows, MOST_LINES_ABOVE, unreadable, type PackedGrid } from './grid';
import { cellsBeyondAscii, remarksOnEncoding } from './misread';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE = 64 * 1024;
/** A stray control character is its cell's fault. More at the start mean that the file is not text. */
const MOST_CONTROLS = 3;

/** Excel quotes a whole line as one cell when it saves a file that it opened with the wrong separator. */
function splitWholeLine(cells: string[], delimiter: string): string[] {
  const [only, ...more] = cells;
  if (!only?.includes(delimiter) || more.length > 0) return cells;
  const { data, errors } = Papa.parse<string[]>(only, { delimiter, newline: '\n' });
  return data.length === 1 && errors.length === 0 ? data.flat() : cells;
}

/** The separator under which the top of the file has the most headings, or else the most cells. */
function findSeparator(text: string) {
  const scored = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, SAMPLE), {
      delimiter,
      newline: '\n',
      preview: MOST_LINES_ABOVE,
    });
    const rows = data.map((cells) => splitWholeLine(cells, delimiter));
    const scores = rows.map(headingScore);
    const score = Math.max(0, ...scores);
    const at = score > 0 ? scores.indexOf(score) : -1;
    const headings = rows[at] ?? [];
    return {
      delimiter,
      score,
      headings,
      isQuotedWhole: rows[at] !== data[at],
      cells: data.flat().length,
    };
  });
  return scored.reduce((best, next) =>
    (next.score - best.score || next.cells - best.cells) > 0 ? next : best,
  );
}

function countLines(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1))
    count += 1;
  return count;
}

const withoutPadding = (text: string) =>
  text
    // Databases fill out a field with NUL.
    .replaceAll('\0', '')
    .replace(/\r\n?/g, '\n')
    // Old Windows tools end a file with Control-Z.
    .replace(/\p{Cc}?$/u, '\n')
    // Excel ends each line with its own separator, once for each empty column.
    .replace(/(?<![;,])[;,]+$/gm, '');

/** CSV, TSV or pasted cells. */
export function readDelimited(bytes: Buffer, chosen?: Encoding): PackedGrid {
  const { encoding, text: decoded } = decode(bytes, chosen);
  const whole = withoutPadding(decoded);
  if ((whole.slice(0, 200).match(/[^\P{Cc}\s]/gu)?.length ?? 0) > MOST_CONTROLS)
    throw unreadable(NOT_TEXT);
  const { delimiter, headings, isQuotedWhole } = findSeparator(whole);
  // A space before an opening quote would otherwise make the quote part of the cell.
  const text = whole.replace(new RegExp(`(^|[${delimiter}]) +"(?=[^"])`, 'gm'), '$1"');
  const { addRow, packed } = gatherRows();
  const isGuessed = !chosen && encoding === 'windows-1252';
  const beyondAscii: ReturnType<typeof cellsBeyondAscii> = [];
  let line = 1;
  let read = 0;
  Papa.parse<string[]>(text, {
    ...{ delimiter, newline: '\n', fastMode: false },
    step({ data, errors, meta }) {
      if (errors.some(({ type }) => type === 'Quotes')) {
        throw unreadable(
          `Line ${line} has a quotation mark that is not closed where its cell ends. Remove it, or save the file again from a spreadsheet.`,
        );
      }
      // Where only some lines are quoted whole, they are those that had quotation marks already.
      const mayBeWhole = isQuotedWhole || data[0]?.includes('"');
      const cells = (mayBeWhole ? splitWholeLine(data, delimiter) : data).map(unescapeCell);
      addRow(line, cells);
      if (isGuessed) beyondAscii.push(...cellsBeyondAscii(line, cells));
      line += countLines(text, read, meta.cursor);
      read = meta.cursor;
    },
  });
  return { format: 'csv', encoding, ...packed, remarks: remarksOnEncoding(beyondAscii, headings) };
}
