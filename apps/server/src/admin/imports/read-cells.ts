import { fullName, type Names } from '@cybershield/core';
import type { Day } from '../../people/calendar/calendar';
import { addressIn, isBlank, isPlaceholder } from './cells';
import { checkCell, isError } from './check-cell';
import type { Column } from './columns';
import { FIELDS, type Field } from './headings';
import type { CheckedCell, Remark } from './remarks';
import { combine, STATUS_FIELDS, type Status, type StatusReader } from './statuses';

export type Cells = Record<Field, string>;

/** What a file's rows are read with. */
export interface Readers {
  columns: Column[];
  statuses: StatusReader;
  /** Empty for a cell that means no date, and undefined for one that cannot be read. */
  dayIn: (cell: string) => Day | undefined;
}

/** A row's cells by field. Where a field may have several columns, it has a list. */
export interface ReadCells {
  cells: Cells;
  status: Status;
  managers: string[];
  directoryIds: string[];
  /** The end date is a contract's, which someone may leave before. */
  endsContract: boolean;
  /** The file says in words that they have no end date. */
  isOpenEnded: boolean;
  remarks: (Remark & { cell: string })[];
}

const NO_CELLS = Object.fromEntries(FIELDS.map((field) => [field, ''])) as Cells;

const KINDS: Partial<Record<Field, Parameters<typeof checkCell>[0]>> = {
  ...{ firstName: 'name', lastName: 'name', fullName: 'name', email: 'email', signInName: 'email' },
  ...{ department: 'text', jobTitle: 'text', location: 'text', groups: 'text', language: 'text' },
  ...{ staffNumber: 'staffNumber', manager: 'staffNumber' },
};
/** Most rows repeat another's, so each is checked once. */
const REPEATED: Field[] = ['department', 'jobTitle', 'location', 'language', 'startsOn', 'endsOn'];
const OPEN_ENDED = /^(none|never|permanent|ongoing|indefinite|open.?ended|9999\D.*|.*\D9999)$/i;

function checkDate(field: Field, cell: string, { dayIn }: Readers): CheckedCell {
  const checked = checkCell('text', cell);
  const text = dayIn(checked.text);
  if (text !== undefined) return { ...checked, text };
  const message = 'This is not a date that can be read. Write it as 31/03/2027 or 2027-03-31.';
  // An end date that cannot be read may be a leaver's.
  return { text: '', remark: { level: field === 'endsOn' ? 'fault' : 'doubt', message } };
}

function checkerFor({ field, heading }: Column, readers: Readers) {
  function check(cell: string): CheckedCell {
    if (field === 'startsOn' || field === 'endsOn') return checkDate(field, cell, readers);
    const kind = (field && KINDS[field]) ?? (isError(cell) && 'text');
    // Workday names a team with its manager, as "Finance (Ada Reid)".
    const isTeam = field === 'department' && /^supervisory/i.test(heading);
    return kind ? checkCell(kind, isTeam ? cell.replace(/ \(.*\)$/, '') : cell) : { text: cell };
  }
  if (!field || !REPEATED.includes(field)) return check;
  const checked = new Map<string, CheckedCell>();
  return (cell: string) => {
    const result = checked.get(cell) ?? check(cell);
    checked.set(cell, result);
    return result;
  };
}

/** Null is a surname, and #N/A is worth a remark. */
const isEmpty = (field: Field, cell: string) =>
  isBlank(cell) && field !== 'lastName' && !isError(cell);

function put(read: ReadCells, field: Field, text: string, heading: string): void {
  if (field === 'manager') read.managers.push(text);
  else if (field === 'directoryId') read.directoryIds.push(text);
  else if (field !== 'endsOn') read.cells[field] = text;
  // Of a contract's end and a leaving date, the earlier is their last day.
  else if (!read.cells.endsOn || text < read.cells.endsOn) {
    read.cells.endsOn = text;
    read.endsContract = /contract|term\b|expir/i.test(heading);
  }
}

/** Names that only an organisation's own network knows, which Active Directory often signs in with. */
const PRIVATE_DOMAIN =
  /@([^.]*|.*\.(local|localdomain|internal|intranet|lan|corp|home|private|ad))$/;
export const canReceiveMail = (address: string): boolean =>
  address.includes('@') && !PRIVATE_DOMAIN.test(address);

/** What is typed where a system demands an address and the person has none. */
const NO_ADDRESS = /^(no[-_. ]?(e-?mail|address)|none|unknown|tb[acd]|na)\d*(@|$)/;

function tidyUp({ cells, managers }: ReadCells): void {
  const manager: Names = { firstName: cells.managerFirstName, lastName: cells.managerLastName };
  if (manager.lastName) managers.push(fullName(manager));
  if (isPlaceholder(cells.staffNumber)) cells.staffNumber = '';
  cells.email &&= addressIn(cells.email);
  cells.signInName &&= addressIn(cells.signInName);
  if (cells.staffNumber && (NO_ADDRESS.test(cells.email) || isPlaceholder(cells.email)))
    cells.email = '';
}

export function cellReader(readers: Readers): (given: string[]) => ReadCells {
  const used = readers.columns.flatMap((column, at) =>
    column.field ? { column, field: column.field, at, check: checkerFor(column, readers) } : [],
  );
  return (given) => {
    const read: ReadCells = {
      cells: { ...NO_CELLS },
      status: {},
      managers: [],
      directoryIds: [],
      endsContract: false,
      isOpenEnded: false,
      remarks: [],
    };
    for (const { column, field, at, check } of used) {
      const cell = given[at];
      if (!cell || isEmpty(field, cell)) continue;
      if (STATUS_FIELDS.includes(field) && !isError(cell)) {
        read.status = combine(read.status, readers.statuses.read(column, cell));
        continue;
      }
      if (field === 'endsOn' && OPEN_ENDED.test(cell)) read.isOpenEnded = true;
      const { text, remark } = check(cell);
      if (remark) {
        const named = `${column.heading || `Column ${at + 1}`} "${cell.slice(0, 100)}"`;
        const level = field === 'manager' ? 'doubt' : remark.level;
        read.remarks.push({ level, cell, message: `${named}: ${remark.message}` });
      }
      const isNobody = field === 'manager' && (remark !== undefined || isPlaceholder(text));
      if (text && !isNobody) put(read, field, text, column.heading);
    }
    tidyUp(read);
    return read;
  };
}
