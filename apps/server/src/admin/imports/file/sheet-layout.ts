import { formatNumber } from '@cybershield/core';
import { strFromU8, type Unzipped } from 'fflate';
import type { Remark } from '../remarks';
import { columnNumber } from './sheet-extent';

/** What the workbook's reader does not report: merged cells, hidden rows, errors and the first date. */

const MOST_ROWS_NAMED = 5;

const textOf = (part?: Uint8Array) => (part ? strFromU8(part) : '');

function* tagsIn(xml: string, name: string) {
  for (const [tag] of xml.matchAll(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*`, 'g'))) yield tag;
}

const attribute = (tag: string, name: string) =>
  new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1];

/** The reader would leave an error's cell empty, and knows only one spelling of the 1904 flag. */
export const withErrorsAsText = (sheetXml: string): string =>
  sheetXml.replace(/(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g, '$1str');
export const withNumericFlag = (workbookXml: string): string =>
  workbookXml.replace(/date1904=["']true["']/, 'date1904="1"');

export const isFrom1904 = (parts: Unzipped): boolean =>
  /date1904=["']1/.test(textOf(parts['xl/workbook.xml']));

/** The XML of the sheet at this place among the tabs. */
export function sheetXml(parts: Unzipped, index: number): string {
  const id = attribute([...tagsIn(textOf(parts['xl/workbook.xml']), 'sheet')][index] ?? '', 'id');
  for (const link of tagsIn(textOf(parts['xl/_rels/workbook.xml.rels']), 'Relationship')) {
    if (attribute(link, 'Id') !== id) continue;
    const target = attribute(link, 'Target') ?? '';
    return textOf(parts[target.startsWith('/') ? target.slice(1) : `xl/${target}`]);
  }
  return '';
}

/** A cell that is merged down several rows is stored in the first alone, but is meant for them all. */
export function fillMergedCells(rows: unknown[][], xml: string): void {
  const isUsed = rows.map((cells) => cells.some((cell) => cell !== null));
  for (const tag of tagsIn(xml, 'mergeCell')) {
    const [, letters, top, bottom] =
      /^([A-Z]{1,3})(\d+):[A-Z]+(\d+)$/.exec(attribute(tag, 'ref') ?? '') ?? [];
    if (!letters) continue;
    const column = columnNumber(letters) - 1;
    const value = rows[Number(top) - 1]?.[column] ?? null;
    for (let index = Number(top); value !== null && index < Number(bottom); index += 1) {
      const cells = rows[index];
      if (!isUsed[index] || cells?.[column] !== null) break;
      cells[column] = value;
    }
  }
}

/** Hidden rows are read, or filtering a list would mark everyone else in it as missing. */
export function remarksOnHiddenRows(xml: string, rows: { line: number }[]): Remark[] {
  const hidden = new Set<number>();
  for (const tag of tagsIn(xml, 'row'))
    if (/\shidden=["'](1|true)/.test(tag)) hidden.add(Number(attribute(tag, 'r')));
  const lines = rows.map(({ line }) => line).filter((line) => hidden.has(line));
  if (lines.length === 0) return [];
  const more = lines.length - MOST_ROWS_NAMED;
  const named = new Intl.ListFormat('en-GB').format([
    ...lines.slice(0, MOST_ROWS_NAMED).map(String),
    ...(more > 0 ? [`${formatNumber(more)} more`] : []),
  ]);
  const how = /<(\w+:)?filterColumn\s/.test(xml) ? 'by a filter' : 'in the workbook';
  const subject = lines.length > 1 ? `Rows ${named} are` : `Row ${named} is`;
  const message = `${subject} hidden ${how}, but read like the rest. To leave hidden rows out, copy those that show to a new workbook.`;
  return [{ level: 'doubt', message }];
}
