import { fullName, type Names } from '@cybershield/core';
import { forEachYielding } from '../../platform/threads/yielding';
import { namesIn } from './cells';
import { compareNames } from './compare-names';
import { Index, type Directory } from './directory';
import type { GridRow } from './file/grid';
import { matchMember, type Claim, type Match } from './match';
import { canReceiveMail, cellReader, type Cells, type ReadCells, type Readers } from './read-cells';
import { statusInName } from './status-words';
import { combine } from './statuses';

/** A row's cells, and the member whom it names. */
export interface Entry extends Names, ReadCells {
  line: number;
  isTooWide: boolean;
  claim: Claim;
  match: Match;
}

function namesOf({ firstName, lastName, fullName: whole }: Cells): Names {
  if ((firstName && lastName) || !whole) return { firstName, lastName };
  // Beside "Surname", a column headed "Name" may hold only the first.
  return lastName && !whole.includes(lastName) ? { firstName: whole, lastName } : namesIn(whole);
}

function entryOf(line: number, read: ReadCells, isTooWide: boolean, directory: Directory): Entry {
  const { cells } = read;
  const { staffNumber, memberId, signInName, startsOn } = cells;
  const marked =
    directory.byId.get(memberId)?.name !== cells.fullName && statusInName(cells.fullName);
  if (marked) {
    cells.fullName = marked.name;
    read.status = combine(read.status, { meaning: marked.meaning });
  }
  if (!cells.email && (canReceiveMail(signInName) || directory.byEmail.get(signInName).length > 0))
    cells.email = signInName;
  const names = namesOf(cells);
  const claim = { name: fullName(names), email: cells.email, staffNumber, memberId, startsOn };
  const match = matchMember(claim, directory);
  return Object.assign(read, names, { line, isTooWide, claim, match });
}

export async function readEntries(people: GridRow[], readers: Readers, directory: Directory) {
  const readCells = cellReader(readers);
  const entries: Entry[] = [];
  const byMember = new Index<Entry>();
  await forEachYielding(people, ({ line, cells }) => {
    const entry = entryOf(line, readCells(cells), cells.length > readers.columns.length, directory);
    entries.push(entry);
    byMember.add(entry.match.member?.id, entry);
  });
  // Where another row gives the same member another name, a new surname is more likely a second person.
  await forEachYielding(entries, ({ claim, match }) => {
    const { member } = match;
    const rivals = member && claim.name ? byMember.get(member.id) : [];
    if (!member || rivals.length < 2) return;
    if (rivals.length <= 10 && rivals.every((rival) => rival.claim.name === claim.name)) return;
    match.isSamePerson &&= compareNames(member.name, claim.name) === 'same';
  });
  return entries;
}
