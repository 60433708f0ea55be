import { setImmediate as yieldToRequests } from 'node:timers/promises';
import Papa from 'papaparse';
import type { RequestContext } from '../http/context';
import { downloadReply } from './download';

export type Cell = string | number | null;

export interface Sheet {
  headings: string[];
  /** Rows a page at a time, so that a long sheet is never held whole. */
  pages: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
}

/** Text that a spreadsheet would run. Taking in earlier apostrophes makes the escape reversible. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** Undoes what `csvText` does to keep a cell from being a formula. */
export const unescapeCell = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;

const lines = (rows: Cell[][]) => `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;

/** The byte-order mark is what makes Excel read it as UTF-8. */
export async function* csvText({ headings, pages }: Sheet): AsyncGenerator<string> {
  yield Papa.BYTE_ORDER_MARK + lines([headings]);
  for await (const rows of pages) {
    if (rows.length > 0) yield lines(rows);
    await yieldToRequests();
  }
}

export const csvReply = (c: RequestContext, name: string, sheet: Sheet): Response =>
  downloadReply(c, `${name}.csv`, 'text/csv; charset=utf-8', csvText(sheet));
