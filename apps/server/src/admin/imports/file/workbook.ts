import { formatNumber } from '@cybershield/core';
import { unzipSync, zipSync, type Unzipped } from 'fflate';
import { ApiError } from '../../../platform/http/api-error';
import { headingScore } from '../headings';
import {
  clip,
  gatherRows,
  MOST_LINES_ABOVE,
  MOST_UNPACKED_BYTES,
  unreadable,
  type PackedGrid,
} from './grid';
import { countSheets, extentOf, withoutBlanks } from './sheet-extent';
import {
  fillMergedCells,
  isFrom1904,
  remarksOnHiddenRows,
  sheetXml,
  withErrorsAsText,
  withNumericFlag,
} from './sheet-layout';

/** In all sheets together, counting the gaps. */
const MOST_CELLS = 10_000_000;
/** The reader looks through every sheet's name for each sheet. */
const MOST_SHEETS = 500;

const damaged = () =>
  unreadable('This workbook is damaged or cut short. Open it in Excel, and save it again.');

function withinExtent(parts: Unzipped): Unzipped {
  let cells = 0;
  const trimmed = Object.entries(parts).map(([name, part]) => {
    const bytes = Buffer.from(part.buffer, part.byteOffset, part.length);
    if (name === 'xl/workbook.xml') {
      const xml = withNumericFlag(bytes.toString('latin1'));
      if (countSheets(xml) <= MOST_SHEETS) return [name, Buffer.from(xml, 'latin1')] as const;
      throw new ApiError(
        'FILE_TOO_LARGE',
        `This workbook has over the limit of ${MOST_SHEETS} sheets. Copy the list to a new workbook.`,
      );
    }
    if (!bytes.includes('sheetData')) return [name, part] as const;
    const xml = withErrorsAsText(withoutBlanks(bytes.toString('latin1')));
    const extent = extentOf(xml);
    if (extent === undefined) throw damaged();
    cells += extent;
    return [name, Buffer.from(xml, 'latin1')] as const;
  });
  if (cells <= MOST_CELLS) return Object.fromEntries(trimmed);
  throw new ApiError(
    'FILE_TOO_LARGE',
    `This workbook spans over the limit of ${formatNumber(MOST_CELLS)} cells. Delete whatever lies far below or beside the list, or copy the list to a new workbook.`,
  );
}

function unpackWithinCap(bytes: Buffer): Unzipped {
  const names: string[] = [];
  let size = 0;
  let parts;
  try {
    // fflate unpacks no more of a part than its stated size.
    parts = unzipSync(bytes, {
      filter({ name, originalSize, size: packed }) {
        names.push(name);
        if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
        return (size += Math.max(originalSize, packed)) <= MOST_UNPACKED_BYTES;
      },
    });
  } catch {
    throw damaged();
  }
  if (size > MOST_UNPACKED_BYTES) {
    throw new ApiError(
      'FILE_TOO_LARGE',
      `This workbook unpacks to over the limit of ${MOST_UNPACKED_BYTES / 2 ** 20} MB. Save it as CSV.`,
    );
  }
  if (names.includes('xl/workbook.xml')) return withinExtent(parts);
  const kinds = {
    'content.xml': 'an OpenDocument file',
    'word/document.xml': 'a Word document',
    'Index/Document.iwa': 'a Numbers file',
    'xl/workbook.bin': 'a binary workbook (.xlsb)',
  };
  const [, kind = 'a zip archive'] =
    Object.entries(kinds).find(([name]) => names.includes(name)) ?? [];
  throw unreadable(`This is ${kind}. Save the list as CSV or XLSX.`);
}

function textOf(cell: unknown): string {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean'
    ? clip(String(cell))
    : '';
}

/** Staff need have no address, so headings with a row beneath them will do. */
function holdsPeople(rows: unknown[][]): boolean {
  if (rows.some((cells) => cells.some((cell) => textOf(cell).includes('@')))) return true;
  const top = rows.slice(0, -1).slice(0, MOST_LINES_ABOVE);
  return top.some((cells) => headingScore(cells.map(textOf)) >= 2);
}

/** Excel puts each line of a CSV file in one cell when it expects another separator. */
function requireColumns(rows: unknown[][]): void {
  const isWholeLine = ([first, ...rest]: unknown[]) =>
    rest.every((cell) => cell === null) && headingScore(textOf(first).split(/[,;\t|]/)) >= 2;
  const top = rows.slice(0, MOST_LINES_ABOVE);
  if (top.some(isWholeLine) && !top.some((cells) => headingScore(cells.map(textOf)) >= 2)) {
    throw unreadable(
      "Each whole line is in one cell. Import the CSV file that this was made from, or split the cells with Excel's Text to Columns.",
    );
  }
}

/** Reads the sheet that is named, or else the first that holds people. */
export async function readWorkbook(bytes: Buffer, named?: string): Promise<PackedGrid> {
  const parts = unpackWithinCap(bytes);
  // Packed afresh with no compression, so that the reader meets no more than the cap.
  const stored = zipSync(parts, { level: 0 });
  const { default: readSheets } = await import('read-excel-file/node');
  const zip = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  // Its trimming would go over a shared text again for each cell.
  const all = await readSheets(zip, { trim: false }).catch(() => {
    throw damaged();
  });
  // Two sheets that name one part leave the first with no data, whatever the types say.
  if (!all.every(({ data }) => Array.isArray(data))) throw damaged();
  // Two that have one id get the same data, which would be searched once for each.
  if (new Set(all.map(({ data }) => data)).size < all.length) throw damaged();
  const withPeople = all.filter(({ data }) => holdsPeople(data));
  const chosen =
    named === undefined ? (withPeople[0] ?? all[0]) : all.find(({ sheet }) => sheet === named);
  if (!chosen)
    throw unreadable(`It has no such sheet. It has: ${all.map(({ sheet }) => sheet).join(', ')}.`);
  requireColumns(chosen.data);
  const xml = sheetXml(parts, all.indexOf(chosen));
  fillMergedCells(chosen.data, xml);
  const { addRow, packed } = gatherRows();
  chosen.data.forEach((cells, index) => addRow(index + 1, cells.map(textOf)));
  return {
    format: 'xlsx',
    ...packed,
    isFrom1904: isFrom1904(parts),
    remarks: remarksOnHiddenRows(xml, packed.rows),
    sheet: chosen.sheet,
    sheets: withPeople.map(({ sheet }) => sheet),
  };
}
