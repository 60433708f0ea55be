import Papa from 'papaparse';
import { unescapeCell } from '../../../platform/exports/csv';
import { headingScore } from '../headings';
import { decode, NOT_TEXT } from './decode';
import type { Encoding } from './encodings';
import { gatherRows, MOST_LINES_ABOVE, unreadable, type PackedGrid } from './grid';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE = 64 * 1024;

/** The separator under which the top of the file has the most headings, or else the most cells. */
function separatorOf(text: string): string {
  const scored = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, SAMPLE), {
      delimiter,
      newline: '\n',
      preview: MOST_LINES_ABOVE,
    });
    return {
      delimiter,
      headings: Math.max(0, ...data.map(headingScore)),
      cells: data.flat().length,
    };
  });
  return scored.sort((a, b) => b.headings - a.headings || b.cells - a.cells)[0]?.delimiter ?? ',';
}

function countLines(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1))
    count += 1;
  return count;
}

/** CSV, TSV or pasted cells. */
export function readDelimited(bytes: Buffer, chosen?: Encoding): PackedGrid {
  const { encoding, text: decoded } = decode(bytes, chosen);
  // Old Windows tools end a file with Control-Z.
  const whole = decoded.replace(/\r\n?/g, '\n').replace(/\p{Cc}?$/u, '\n');
  if (/[^\P{Cc}\s]/u.test(whole.slice(0, 200))) {
    throw unreadable(NOT_TEXT);
  }
  const delimiter = separatorOf(whole);
  // A space before an opening quote would otherwise make the quote part of the cell.
  const text = whole.replace(new RegExp(`(^|[${delimiter}]) +"(?=[^"])`, 'gm'), '$1"');
  const { addRow, packed } = gatherRows();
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
      addRow(line, data.map(unescapeCell));
      line += countLines(text, read, meta.cursor);
      read = meta.cursor;
    },
  });
  return { format: 'csv', encoding, ...packed };
}
