import { forEachYielding } from '../../platform/threads/yielding';
import { circlesIn, describeCircle } from '../../people/teams/circles';
import { compareNames } from './compare-names';
import type { Directory, Person } from './directory';
import { managerFinder, MOST_COMPARED, type Found } from './find-manager';
import { isFaulty, isHeldBack, remark, type Outcome, type Row } from './row-shape';
import { statusInName } from './status-words';
import { topDown } from './tree-order';

/** Refusing a circle brings back the stored managers, which may make another. The commit checks too. */
const MOST_ROUNDS = 5;
const SUREST_FIRST: Found['by'][] = ['address', 'id', 'name'];

/** Everyone, as the import would leave them. */
interface Staff {
  rows: Map<string, Row>;
  directory: Directory;
  isHere: (person: Person) => boolean;
}

/** Whom a row's manager cells mean. Without a manager, the doubt says why. */
function resolve(row: Row, found: Map<string, Found>, { isHere }: Staff) {
  const cells = row.managers
    .flatMap((cell) => ({ cell, ...(found.get(cell) as Found) }))
    .sort((a, b) => SUREST_FIRST.indexOf(a.by) - SUREST_FIRST.indexOf(b.by));
  const used = cells.find(({ people }) => people.length > 0);
  const quoted = (cell = '') => `"${(statusInName(cell)?.name ?? cell).slice(0, 100)}"`;
  const named = `Manager ${quoted((used ?? cells[0])?.cell)}`;
  if (!used) return { doubt: `${named} is neither in the file nor a member.` };
  if (used.people.length > MOST_COMPARED)
    return { doubt: `${named} could be ${used.people.length} people.` };
  const others = used.people.filter(({ id }) => id !== row.after.id);
  if (others.length === 0) return { isOwn: true };
  const here = others.filter(isHere);
  const manager = here.length === 1 ? here[0] : here.find(({ id }) => id === row.before?.managerId);
  if (here.length === 0) return { doubt: `${named} has left, or is left out of this import.` };
  if (!manager)
    return {
      doubt: `${named} could be ${here.length} people. Give their address or staff number.`,
    };
  const byName = cells.find(({ name }) => name);
  const isOtherName =
    used.by === 'id' &&
    byName?.name &&
    (byName === used || !byName.people.includes(manager)) &&
    compareNames(manager.name, byName.name) === 'different';
  // Some systems' "Supervisor ID" is their own id, not the staff number.
  if (isOtherName) return { doubt: `${named} is ${manager.name}, but the row names someone else.` };
  const missed = used === cells[0] ? undefined : quoted(cells[0]?.cell);
  return {
    manager,
    doubt: missed && `Nobody is known as ${missed}, so ${manager.name} is found by another column.`,
  };
}

function unlink(row: Row, doubt: string): void {
  row.after.managerId = row.before?.managerId ?? null;
  remark(row, 'doubt', row.before ? doubt : `${doubt} They are added with no manager.`);
}

/** Someone as they will be. A faulty row leaves its member as they are. */
function personOf(id: string, { rows, directory }: Staff): Person | undefined {
  const row = rows.get(id);
  return row && !isFaulty(row) ? row.after : directory.byId.get(id);
}

/** Says whether it found any. */
async function refuseCircles(linked: Set<Row>, staff: Staff): Promise<boolean> {
  const managerIds = new Set<string>();
  await forEachYielding(linked, ({ after }) => managerIds.add(after.managerId ?? ''));
  const circles = circlesIn(
    await topDown(managerIds, (id) => personOf(id, staff)?.managerId ?? null),
  );
  await forEachYielding(circles, (circle) => {
    const names = circle.map((id) => {
      const line = staff.rows.get(id)?.line;
      return `${personOf(id, staff)?.name}${line ? ` (line ${line})` : ''}`;
    });
    const message = describeCircle(names);
    for (const row of circle.map((id) => staff.rows.get(id)))
      if (row && linked.delete(row)) remark(row, 'fault', message);
  });
  return circles.length > 0;
}

function unlinkFromFaulty(linked: Set<Row>, staff: Staff): Promise<void> {
  return forEachYielding(linked, (row) => {
    const managerId = row.after.managerId ?? '';
    if (personOf(managerId, staff)) return;
    linked.delete(row);
    const line = staff.rows.get(managerId)?.line;
    unlink(
      row,
      `Their manager, on line ${line}, cannot be imported yet. Import the whole list again once that is mended.`,
    );
  });
}

/** Anyone with people beneath them is a manager. It returns those who have no row to say so. */
async function promote(staff: Staff): Promise<Outcome[]> {
  const { rows, directory, isHere } = staff;
  const managerIds = new Set<string>();
  const note = (person?: Person) =>
    person?.managerId && isHere(person) && managerIds.add(person.managerId);
  await forEachYielding(rows.keys(), (id) => note(personOf(id, staff)));
  await forEachYielding(directory.byId.values(), (member) => rows.has(member.id) || note(member));
  const others: Outcome[] = [];
  await forEachYielding(managerIds, (id) => {
    const [person, row] = [personOf(id, staff), rows.get(id)];
    if (person?.role !== 'employee' || !isHere(person)) return;
    if (person !== row?.after)
      others.push({ before: person, after: { ...person, role: 'manager' } });
    else {
      person.role = 'manager';
      if (row.statesRole) remark(row, 'note', 'They are a manager, since people report to them.');
    }
  });
  return others;
}

/** Gives each row its manager. It returns the members with no row of their own who become managers. */
export async function linkManagers(
  all: Row[],
  directory: Directory,
  isLeaving: (member: Person) => boolean,
): Promise<Outcome[]> {
  const rows = new Map<string, Row>();
  const naming: Row[] = [];
  const cells = new Set<string>();
  await forEachYielding(all, (row) => {
    // Of rows for one person, the first that is not a leaver's stands for them.
    if (row.isRepeat || (row.hasLeft && rows.has(row.after.id))) return;
    rows.set(row.after.id, row);
    if (row.managers.length === 0 || isHeldBack(row) || (row.isSkipped && !row.isAdmin)) return;
    naming.push(row);
    for (const cell of row.managers) cells.add(cell);
  });
  const isHere = (person: Person) => {
    const row = rows.get(person.id);
    return directory.byId.has(person.id)
      ? person.status !== 'deactivated' && !isLeaving(person)
      : !row?.isSkipped;
  };
  const staff = { rows, directory, isHere };
  const canLead = {
    ...staff,
    isHere: (person: Person) => isHere(person) && !rows.get(person.id)?.hasLeft,
  };
  const found =
    naming.length > 0 ? await managerFinder(rows, directory, cells) : new Map<string, Found>();
  const linked = new Set<Row>();
  await forEachYielding(naming, (row) => {
    const { manager, doubt, isOwn } = resolve(row, found, canLead);
    if (isOwn) {
      row.after.managerId = null;
      remark(row, 'note', 'They are named as their own manager, so they have none.');
    } else if (manager) {
      row.after.managerId = manager.id;
      if (!isFaulty(row)) linked.add(row);
      if (doubt) remark(row, 'doubt', doubt);
    } else unlink(row, doubt ?? '');
  });
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    await unlinkFromFaulty(linked, staff);
    if (!(await refuseCircles(linked, staff))) break;
  }
  return promote(staff);
}
