import { addDays } from '@cybershield/core';

/** How a file writes dates such as 03/04/2026. With `both`, the admin must say which is meant. */
export type DateOrder = 'day-first' | 'month-first' | 'both';

type Parts = [year: number, month: number, day: number];

const NO_DATE =
  /^([-/.0 ]*|n\/?a|none|null|never|not applicable|t\.?b\.?[acd]\.?|unknown|permanent|ongoing|indefinite|open([- ]ended)?|present|current)$/;
/** The first and last days of spreadsheets, databases and HR systems, which they write for "none". */
const PLACEHOLDER =
  /^(1-1-1|1(601|753|900|904|970)-1-[01]|1899-12-3[01]|(2099|2[1-9]\d\d|[3-9]\d{3})-(12-3[01]|1-1)|9999-99-99)$/;
const YEARS = { first: 1900, last: 2099 };
/** Two-digit years are 1970 to 2069. Excel's own rule would end a contract in 1930, not 2030. */
const FIRST_SHORT_YEAR = 70;

const WEEKDAY = /^((mon|tue|wed|thu|fri|sat|sun)[a-z]*|dydd \p{L}+)\.?,? /u;
const TIME =
  /(,? (at )?|(?<=\d)[t:])(([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?( ?[ap]\.?m\.?)?|\d\d?(\.\d\d)? ?[ap]m)( ?(z|utc|gmt|bst))?( ?[+-]\d\d(:?\d\d)?)?$/;
const YEAR_FIRST = /^(\d{4})[-/. ]+(\d\d?|[a-z]{3,})[-/. ]+(\d\d?)$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(\d{6}(\.\d+)?z)?$/;
const NUMBERS = /^(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d\d|\d{4})\.?$/;
const DAY_AND_NAME =
  /^(\d\d?)(?:st|nd|rd|th|af|il|ydd|f?ed|ain)?(?: of)?[-/. ]*([a-z]{3,})[-/., ]*'?(\d\d|\d{4})$/;
const NAME_AND_DAY = /^([a-z]{3,})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/., ]+(\d\d|\d{4})$/;
/** A spreadsheet's count of days. A shorter number is more likely a year, or no date at all. */
const SERIAL = /^(\d{5}|\d{7})([.,]\d+)?$/;

const MONTHS = [
  'january february march april may june july august september october november december',
  'ionawr chwefror mawrth ebrill mai mehefin gorffennaf awst medi hydref tachwedd rhagfyr',
].flatMap((names) => names.split(' '));

/** A month's number, from that number or the start of its English or Welsh name. */
function monthIn(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  const index = MONTHS.findIndex((name) => name.startsWith(text));
  return index < 0 ? NaN : (index % 12) + 1;
}

function partsOf(year: string, month: string, day: string): Parts {
  const parts: Parts = [Number(year), monthIn(month), Number(day)];
  if (year.length > 2) return parts;
  // 31/12/9999, shown with a short year.
  if (parts.join() === '99,12,31') return [9999, 12, 31];
  return [parts[0] + (parts[0] < FIRST_SHORT_YEAR ? 2000 : 1900), parts[1], parts[2]];
}

/** The day, or nothing for a placeholder, or undefined if there is no such day. */
function dateFrom([year, month, day]: Parts): string | undefined {
  if (PLACEHOLDER.test(`${year}-${month}-${day}`)) return '';
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= YEARS.first && year <= YEARS.last
    ? date.toISOString().slice(0, 10)
    : undefined;
}

const withoutTime = (cell: string) =>
  cell.trim().toLowerCase().replace(WEEKDAY, '').replace(TIME, '');

/** Both readings of a date that is all numbers and ends with its year. */
function readingsOf(text: string) {
  const [, first = '', second = '', year] = NUMBERS.exec(text) ?? [];
  if (!year) return undefined;
  return {
    dayFirst: dateFrom(partsOf(year, second, first)),
    monthFirst: dateFrom(partsOf(year, first, second)),
  };
}

/** Day first, unless some date can only be month first. Give it every date in the file. */
export function dateOrderOf(cells: Iterable<string>): DateOrder {
  let [isDayFirst, isMonthFirst] = [false, false];
  for (const cell of new Set(cells)) {
    const { dayFirst, monthFirst } = readingsOf(withoutTime(cell)) ?? {};
    isDayFirst ||= dayFirst !== undefined && monthFirst === undefined;
    isMonthFirst ||= monthFirst !== undefined && dayFirst === undefined;
  }
  if (!isMonthFirst) return 'day-first';
  return isDayFirst ? 'both' : 'month-first';
}

function inOrder(
  { dayFirst, monthFirst }: NonNullable<ReturnType<typeof readingsOf>>,
  order: DateOrder,
): string | undefined {
  if (dayFirst === '' || monthFirst === '') return '';
  if (order !== 'both') return order === 'day-first' ? dayFirst : monthFirst;
  return dayFirst && monthFirst && dayFirst !== monthFirst ? undefined : (dayFirst ?? monthFirst);
}

function fromSerial(days: number, isFrom1904: boolean): string | undefined {
  const [, year, month = '', day = ''] =
    YEAR_FIRST.exec(addDays(isFrom1904 ? '1904-01-01' : '1899-12-30', days)) ?? [];
  return year && dateFrom(partsOf(year, month, day));
}

/**
 * A cell's date as YYYY-MM-DD, on the day that it is written whatever time follows. It is empty
 * where the cell means "no date", and undefined where it cannot be read or could be either of two.
 * `isFrom1904` is the workbook's, and says where its serial numbers start.
 */
export function readDate(cell: string, order: DateOrder, isFrom1904 = false): string | undefined {
  const text = withoutTime(cell);
  if (NO_DATE.test(text)) return '';
  if (SERIAL.test(text)) return fromSerial(parseInt(text), isFrom1904);
  const readings = readingsOf(text);
  if (readings) return inOrder(readings, order);
  const [, year, month = '', day = ''] = YEAR_FIRST.exec(text) ?? COMPACT.exec(text) ?? [];
  if (year) return dateFrom(partsOf(year, month, day));
  const named = text.replace(NAME_AND_DAY, '$2 $1 $3');
  const [, namedDay = '', name = '', namedYear] = DAY_AND_NAME.exec(named) ?? [];
  return namedYear && dateFrom(partsOf(namedYear, name, namedDay));
}
