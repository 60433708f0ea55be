import { fullName, type Names } from '@cybershield/core';
import { forEachYielding } from '../../platform/threads/yielding';
import { addressIn, hasLeft, isBlank, isPlaceholder, namesIn } from './cells';
import type { Column } from './columns';
import { compareNames } from './compare-names';
import { Index, type Directory } from './directory';
import type { GridRow } from './file/grid';
import type { Field } from './headings';
import { matchMember, type Claim, type Match } from './match';

export type Cells = Record<Field, string>;

/** A row's cells by field, and the member whom it names. */
export interface Entry extends Names {
  line: number;
  cells: Cells;
  isTooWide: boolean;
  hasLeft: boolean;
  claim: Claim;
  match: Match;
}

const NO_CELLS: Cells = {
  ...{ firstName: '', lastName: '', fullName: '', email: '', signInName: '', role: '' },
  ...{ department: '', staffNumber: '', manager: '', status: '', memberId: '' },
};

function namesOf({ firstName, lastName, fullName: whole }: Cells): Names {
  if ((firstName && lastName) || !whole) return { firstName, lastName };
  // Beside "Surname", a column headed "Name" may hold only the first.
  return lastName && !whole.includes(lastName) ? { firstName: whole, lastName } : namesIn(whole);
}

function readEntry(
  { line, cells: given }: GridRow,
  columns: Column[],
  directory: Directory,
): Entry {
  const cells = { ...NO_CELLS };
  columns.forEach(({ field }, index) => {
    const cell = given[index] ?? '';
    // Null is a surname.
    if (field && (field === 'lastName' || !isBlank(cell))) cells[field] = cell;
  });
  for (const field of ['staffNumber', 'manager'] as const)
    if (isPlaceholder(cells[field])) cells[field] = '';
  cells.email = addressIn(cells.email || cells.signInName);
  const names = namesOf(cells);
  const { email, staffNumber, memberId } = cells;
  const claim = { name: fullName(names), email, staffNumber, memberId };
  return {
    ...{ line, cells, claim, ...names, match: matchMember(claim, directory) },
    ...{ isTooWide: given.length > columns.length, hasLeft: hasLeft(cells.status) === true },
  };
}

export async function readEntries(people: GridRow[], columns: Column[], directory: Directory) {
  const entries: Entry[] = [];
  const byMember = new Index<Entry>();
  await forEachYielding(people, (person) => {
    const entry = readEntry(person, columns, directory);
    entries.push(entry);
    byMember.add(entry.match.member?.id, entry);
  });
  // Where another row names the same member, a new surname is more likely a second person.
  await forEachYielding(entries, ({ claim, match }) => {
    const { member } = match;
    if (!member || !claim.name || byMember.get(member.id).length < 2) return;
    match.isSamePerson &&= compareNames(member.name, claim.name) === 'same';
  });
  return entries;
}
