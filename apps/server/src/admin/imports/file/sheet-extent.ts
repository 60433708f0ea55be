/**
 * The workbook's reader fills in every row and cell up to the furthest that is named, so a file of
 * 1 kB could take all of the server's memory. These measure a sheet's XML before it is read.
 */

/** An empty row takes about as much memory as this many cells. */
const LEAST_COLUMNS = 20;
const NAMESPACE = /^http:\/\/[\w./]+\/relationships$/;

/** Formatting alone often reaches a sheet's last row or column. */
export const withoutBlanks = (xml: string): string =>
  xml.replace(/<(?:\w+:)?c\s[^<>]*\/>/g, '').replace(/<((?:\w+:)?row)\s[^<>]*(?:\/>|><\/\1>)/g, '');

function countTags(xml: string, name: string): number {
  let count = 0;
  for (const tags = new RegExp(`[<:]${name}[\\s/>]`, 'g'); tags.test(xml);) count += 1;
  return count;
}

export const countSheets = (workbookXml: string): number => countTags(workbookXml, 'sheet');

export const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);

/** How many cells the reader would hold, or undefined if a row or cell has no sound address. */
export function extentOf(xml: string): number | undefined {
  // A row need not give its number.
  let [rows, columns] = [countTags(xml, 'row'), LEAST_COLUMNS];
  for (const [, address = ''] of xml.matchAll(/\br\s*=\s*["']([^"']{0,100})/g)) {
    if (NAMESPACE.test(address)) continue;
    const [, letters = '', row] = /^([A-Z]*)([1-9]\d*)$/.exec(address) ?? [];
    if (!row) return undefined;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns;
}
