import { fullName } from '@cybershield/core';
import { forEachYielding } from '../../platform/threads/yielding';
import type { Listed } from '../../people/members/pages';
import { addressIn, commonNameIn, namesIn, staffKey } from './cells';
import { Index, type Directory } from './directory';
import { isHeldBack, type Row } from './row';

/** Finds people by address, id, staff number or name, as the import would leave them. */
async function indexPeople(rows: Map<string, Row>, { byId }: Directory) {
  const [byKey, byName] = [new Index<Listed>(), new Index<Listed>()];
  const add = (person: Listed) => {
    for (const key of [person.email, person.id, person.staffNumber && staffKey(person.staffNumber)])
      byKey.add(key, person);
    byName.add(person.name.toLowerCase(), person);
  };
  await forEachYielding(rows.values(), ({ after }) => add(after));
  await forEachYielding(byId.values(), (member) => rows.has(member.id) || add(member));
  return (cell: string): Listed[] => {
    const keyed = byKey.get(cell.includes('@') ? addressIn(cell) : staffKey(cell));
    // 5 and 005 may be two people.
    const exact = keyed.filter(({ staffNumber }) => staffNumber === cell);
    if (exact.length > 0) return exact;
    return keyed.length > 0
      ? keyed
      : byName.get(fullName(namesIn(commonNameIn(cell))).toLowerCase());
  };
}

function reportCircles(reportsTo: Map<Row, Row>): void {
  const walkOf = new Map<Row, Row>();
  for (const start of reportsTo.keys()) {
    const path: Row[] = [];
    let row: Row | undefined = start;
    for (; row && !walkOf.has(row); row = reportsTo.get(row)) {
      walkOf.set(row, start);
      path.push(row);
    }
    if (!row || walkOf.get(row) !== start) continue;
    const circle = path.slice(path.indexOf(row));
    const lines = circle
      .slice(0, 10)
      .map(({ line }) => line)
      .join(', ');
    const message =
      circle.length === 1
        ? 'They are named as their own manager. Leave that cell empty.'
        : `The managers on lines ${lines} go round in a circle.`;
    for (const each of circle) each.problems.push(message);
  }
}

/** Gives each row its manager. Anyone in the file who is named as a manager becomes one. */
export async function linkManagers(
  all: Row[],
  directory: Directory,
  isLeaving: (member: Listed) => boolean,
): Promise<void> {
  const naming = all.filter((row) => row.manager && !row.isSkipped && !isHeldBack(row));
  // Of rows that repeat a person, the first stands for them.
  const rows = new Map(all.filter(({ isRepeat }) => !isRepeat).map((row) => [row.after.id, row]));
  const find = naming.length > 0 ? await indexPeople(rows, directory) : () => [];
  const isHere = (person: Listed) =>
    directory.byId.has(person.id)
      ? person.status !== 'deactivated' && !isLeaving(person)
      : !rows.get(person.id)?.isSkipped;
  const reportsTo = new Map<Row, Row>();

  await forEachYielding(naming, (row) => {
    const named = `Manager "${row.manager.slice(0, 100)}"`;
    const found = find(row.manager);
    const here = found.length > 1 ? found.filter(isHere) : found;
    const manager =
      here.length === 1 ? here[0] : here.find(({ id }) => id === row.before?.managerId);
    const theirs = manager && rows.get(manager.id);
    if (found.length === 0) row.problems.push(`${named} is neither in the file nor a member.`);
    else if (!manager && here.length > 1)
      row.problems.push(`${named} could be ${here.length} people. Give their email address.`);
    else if (!manager || !isHere(manager)) row.problems.push(`${named} has left.`);
    else if (
      manager.role === 'employee' &&
      (!theirs || theirs.isSkipped || theirs.statesRole) &&
      theirs !== row
    ) {
      row.problems.push(`${named} has the role employee. Make them a manager.`);
    } else {
      if (theirs) reportsTo.set(row, theirs);
      row.after.managerId = manager.id;
    }
  });
  reportCircles(reportsTo);

  for (const [row, theirs] of reportsTo) {
    if (row.problems.length === 0 && theirs.after.role === 'employee')
      theirs.after.role = 'manager';
  }
  for (const [row, theirs] of reportsTo) {
    const wouldBeMissing =
      theirs.problems.length > 0 && (theirs.before?.role ?? 'employee') === 'employee';
    if (wouldBeMissing && row.after.role === 'employee' && row.problems.length === 0) {
      row.problems.push(`Their manager, on line ${theirs.line}, cannot be imported yet.`);
    }
  }
  for (const row of all) {
    if (row.after.role === 'employee' || !row.after.managerId) continue;
    row.after.managerId = null;
    row.note ??= 'A manager here has no manager of their own.';
  }
}
