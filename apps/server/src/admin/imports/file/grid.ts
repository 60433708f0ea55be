import { formatNumber, IMPORT_LIMITS, visiblePart } from '@cybershield/core';
import { ApiError } from '../../../platform/http/api-error';
import { forEachYielding } from '../../../platform/threads/yielding';
import type { Remark } from '../remarks';

export const MOST_ROWS = IMPORT_LIMITS.rows;
export const MOST_BYTES = IMPORT_LIMITS.megabytes * 1024 * 1024;
export const MOST_UNPACKED_BYTES = 100 * 1024 * 1024;
/** How far down a heading is looked for. */
export const MOST_LINES_ABOVE = 50;
const MOST_COLUMNS = 300;
/** Longer than any field allows, so a cell that is cut short is still refused. */
const MOST_CELL_LENGTH = 500;

/** A row that has something in it. `line` is where it begins, counted from 1. */
export interface GridRow {
  line: number;
  cells: string[];
}

export interface Grid {
  format: 'csv' | 'xlsx';
  encoding?: string;
  rows: GridRow[];
  /** A workbook's sheets that hold people, and the one that was read. */
  sheets?: string[];
  sheet?: string;
  /** Whether a workbook counts its days from 1904, as old Macs did. */
  isFrom1904?: boolean;
  remarks: Remark[];
}

export const unreadable = (message: string) => new ApiError('FILE_UNREADABLE', message);

export const tooManyRows = () =>
  new ApiError(
    'FILE_TOO_LARGE',
    `The limit is ${formatNumber(MOST_ROWS)} rows. Split the list, and import each part.`,
  );

/** As much of a cell as is ever read. */
export const clip = (cell: string): string => cell.slice(0, MOST_CELL_LENGTH);

/** Without invisible marks, and with any run of spaces or line breaks as one space. */
const tidy = (cell: string) =>
  cell
    .normalize()
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A workbook stores a text once for all the cells that share it. So does this, as it crosses threads. */
export interface PackedGrid extends Omit<Grid, 'rows'> {
  texts: string[];
  rows: { line: number; cells: number[] }[];
}

/** Gathers a file's rows, tidying each distinct text once. */
export function gatherRows() {
  const packed: Pick<PackedGrid, 'texts' | 'rows'> = { texts: [''], rows: [] };
  const places = new Map([['', 0]]);
  function placeOf(whole: string): number {
    const cell = clip(whole);
    let place = places.get(cell);
    if (place === undefined) {
      const text = tidy(cell);
      place = visiblePart(text) ? packed.texts.push(text) - 1 : 0;
      places.set(cell, place);
    }
    return place;
  }

  /** Adds a row unless it is empty. */
  function addRow(line: number, raw: string[]): void {
    const all = raw.map(placeOf);
    const cells = all.slice(0, all.findLastIndex(Boolean) + 1);
    if (cells.length > MOST_COLUMNS)
      throw unreadable(`Line ${line} has more than ${MOST_COLUMNS} columns, which is the limit.`);
    if (cells.length > 0) packed.rows.push({ line, cells });
    if (packed.rows.length > MOST_ROWS + MOST_LINES_ABOVE) throw tooManyRows();
  }
  return { addRow, packed };
}

export async function unpackGrid({ texts, ...packed }: PackedGrid): Promise<Grid> {
  const rows: GridRow[] = [];
  await forEachYielding(packed.rows, ({ line, cells }) =>
    rows.push({ line, cells: cells.map((place) => texts[place] ?? '') }),
  );
  return { ...packed, rows };
}
