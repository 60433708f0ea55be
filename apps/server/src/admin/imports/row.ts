import { randomUUID } from 'node:crypto';
import { fullName, needsMfa } from '@cybershield/core';
import { compareNames } from './compare-names';
import type { Column } from './columns';
import type { Directory, Person } from './directory';
import type { Entry } from './entries';
import { isRehire, whyDoubtfulPerson, whyLeft, whyNotStaff } from './left-out';
import { describeConflict } from './match';
import { canReceiveMail } from './read-cells';
import { remark, remarkOnCell, type Row } from './row-shape';
import { valueTaker } from './take-values';

/** What decides single rows. */
export interface RowChoices {
  /** By line, the member whom the admin says that a held-back row is. */
  samePerson?: Map<number, string>;
  /** The lines that look like rooms or service accounts, and are people. */
  people?: Set<number>;
  /** An API key changes nothing of a viewer's, by any route. */
  isByKey?: boolean;
}

/** Ids in the order of the file keep a batch's rows together in each index, so fewer pages are written. */
const newId = (line: number) => line.toString(16).padStart(8, '0') + randomUUID().slice(8);

const newPerson = (line: number): Person => ({
  id: newId(line),
  name: '',
  email: null,
  role: 'employee',
  status: 'active',
  department: null,
  staffNumber: null,
  managerId: null,
  accountId: null,
  jobTitle: null,
  location: null,
  startsOn: null,
  endsOn: null,
  language: null,
  isAway: false,
});

function rowOf(entry: Entry, before: Person | undefined, hasLeft: boolean): Row {
  const { line, cells, claim, firstName, lastName, managers, directoryIds } = entry;
  const knownAs = cells.preferredName;
  return {
    line,
    claim,
    firstName,
    lastName,
    before,
    after: before ? { ...before } : newPerson(line),
    candidates: entry.match.candidates,
    managers,
    ids: cells.signInName ? [cells.signInName, ...directoryIds] : directoryIds,
    otherNames: [cells.fullName, knownAs, knownAs && `${knownAs} ${lastName}`].filter(Boolean),
    groupsCell: cells.groups,
    statesRole: cells.role !== '',
    statesEnd: cells.endsOn !== '' && !isRehire(entry),
    hasLeft,
    isSkipped: false,
    isAdmin: false,
    remarks: [],
  };
}

function skip(row: Row, why: string): void {
  row.isSkipped = true;
  remark(row, 'note', why);
}

function skipIfDoubtful(row: Row, entry: Entry, hasNameParts: boolean, isConfirmed: boolean): void {
  const why = !row.before && whyDoubtfulPerson(entry, hasNameParts);
  if (!why) return;
  row.isDoubtfulPerson = true;
  if (isConfirmed) return;
  row.isSkipped = true;
  const { email, signInName } = entry.cells;
  const noMail =
    !email && signInName && !canReceiveMail(signInName)
      ? ` It has no email address, and the sign-in name ${signInName.slice(0, 100)} cannot receive mail.`
      : '';
  const name = fullName(row).slice(0, 100);
  remark(
    row,
    'doubt',
    `"${name}" is left out as a room or service account, since it ${why}.${noMail}`,
  );
}

/** A value that is stored already needs no remark, however odd it is. */
function addCellRemarks(row: Row, { remarks }: Entry): void {
  const stored: unknown[] = remarks.length > 0 && row.before ? Object.values(row.before) : [];
  for (const { level, message, cell } of remarks)
    if (!stored.includes(cell)) remarkOnCell(row, level, message);
}

function doubtNewSurname(row: Row): void {
  const { before, after, conflict } = row;
  if (!before || conflict || after.name === before.name) return;
  const isOwnAddress = row.claim.email !== '' && row.claim.email === before.email;
  if (isOwnAddress || compareNames(before.name, after.name) === 'same') return;
  remark(row, 'doubt', `This is taken to be ${before.name} with a new name. Check that it is.`);
}

export function rowReader(
  entries: Entry[],
  columns: Column[],
  directory: Directory,
  choices: RowChoices,
) {
  const hasEndColumn = columns.some(({ field }) => field === 'endsOn');
  const takeValues = valueTaker(directory, hasEndColumn);
  const hasNameParts = entries.some(({ cells }) => cells.firstName && cells.lastName);

  function read(row: Row, entry: Entry, whyOut: string | undefined): void {
    const { before, line } = row;
    if (before?.status === 'deactivated')
      return skip(row, 'Deactivated here. Only an admin can reactivate them.');
    if (before && needsMfa(before.role)) {
      if (before.role === 'viewer' && choices.isByKey)
        return skip(row, 'An API key never changes a viewer.');
      row.isAdmin = !whyOut;
      const who = before.role === 'viewer' ? 'a viewer' : 'an admin';
      if (row.hasLeft)
        remark(row, 'doubt', `${whyOut} They are ${who}, so deactivate them by hand.`);
      return skip(row, `An import changes only the manager of ${who}.`);
    }
    if (whyOut) {
      const disagrees = row.hasLeft && entry.status.meaning === 'at-work';
      if (disagrees)
        remark(
          row,
          'doubt',
          'Their status says that they are at work, but they are read as a leaver.',
        );
      return skip(row, whyOut);
    }
    skipIfDoubtful(row, entry, hasNameParts, choices.people?.has(line) === true);
    if (row.isSkipped) return;
    addCellRemarks(row, entry);
    takeValues(row, entry);
    doubtNewSurname(row);
  }

  return (entry: Entry): Row => {
    const { line, cells, claim, match } = entry;
    const { member, ties } = match;
    const left = whyLeft(entry, directory.today);
    const whyOut = left ?? whyNotStaff(entry);
    const isDoubted = member !== undefined && !match.isSamePerson;
    // A leaver's or a guest's row changes nothing, so there is nothing to ask about it.
    const conflict =
      isDoubted && !whyOut
        ? { member, isConfirmed: member.id === choices.samePerson?.get(line) }
        : undefined;
    const before = !isDoubted || conflict?.isConfirmed ? member : undefined;
    const row = rowOf(entry, before, left !== undefined);
    if (entry.isTooWide) {
      const fix = 'Put quotation marks round any cell with a comma in it.';
      remark(row, 'fault', `It has more cells than there are headings. ${fix}`);
    } else if (ties > 0 && (before || conflict)) {
      const isAddress = match.candidates.every(({ email }) => email === cells.email);
      const shared = `${ties + 1} members have this ${isAddress ? 'address' : 'staff number'}.`;
      remark(row, 'fault', `${shared} Merge them, or use the Member ID column from an export.`);
    } else if (conflict && !before && entry.remarks.some(({ level }) => level === 'fault')) {
      // A garbled name may be all that differs, so nobody is asked who this is until it is mended.
      addCellRemarks(row, entry);
    } else {
      row.conflict = conflict;
      if (conflict && !before) remark(row, 'fault', describeConflict(conflict.member, claim));
      else read(row, entry, whyOut);
    }
    // So that a row which is skipped or faulty can still be shown, and found as a manager.
    row.after.name ||= claim.name;
    if (!before) row.after.email ??= cells.email || null;
    if (!before && (conflict || row.isSkipped)) row.after.staffNumber = cells.staffNumber || null;
    return row;
  };
}
