import { fullName } from '@cybershield/core';
import { forEachYielding } from '../../platform/threads/yielding';
import { addressIn, namesIn, staffKey } from './cells';
import { nameKey, shortNameKey } from './compare-names';
import { Index, type Directory, type Person } from './directory';
import type { Row } from './row-shape';
import { statusInName } from './status-words';

/** More namesakes than this are not worth telling apart. */
export const MOST_COMPARED = 50;

/** Whom a cell may mean, and by what it names them. */
export interface Found {
  by: 'address' | 'id' | 'name';
  people: Person[];
  /** The name that the cell gives, if any. */
  name?: string;
}

/** Active Directory names a manager as "CN=Reid\, Ada,OU=Staff,DC=example". */
const commonNameIn = (cell: string) =>
  /^CN=((?:\\.|[^,\\])+),/i.exec(cell)?.[1]?.replace(/\\(.)/g, '$1');

/** "Ada Reid (1021)", "Ada Reid - 1021" or "1021 - Ada Reid". */
function numberAndNameIn(cell: string): { number?: string; name: string } {
  const after = /^(\D+?) ?[([-] ?(\p{L}{0,3}\d+)[)\]]?$/u.exec(cell);
  const before = /^(\p{L}{0,3}\d+) ?[-: ] ?(\D+)$/u.exec(cell);
  return { number: after?.[2] ?? before?.[1], name: after?.[1] ?? before?.[2] ?? cell };
}

/** As "Ada Reid", whether it is written "Reid, Ada" or "Ada Reid, MSc". */
const plainName = (name: string) =>
  name.includes(',') ? (fullName(namesIn(name)).split(',')[0] ?? '') : name;

const addOnce = (index: Index<Person>, keys: (string | null)[], person: Person) => {
  for (const key of new Set(keys)) index.add(key, person);
};

/** Finds people by address, id, staff number or name, as the file and the directory know them. */
export async function managerFinder(
  rows: Map<string, Row>,
  { byId }: Directory,
  cells: Set<string>,
) {
  const [byKey, byNumber] = [new Index<Person>(), new Index<Person>()];
  async function forEveryone(work: (person: Person, row?: Row) => void) {
    await forEachYielding(rows.values(), (row) => work(row.after, row));
    await forEachYielding(byId.values(), (member) => rows.has(member.id) || work(member));
  }
  await forEveryone((person, row) => {
    const ids = row?.ids.map((id) => id.toLowerCase()) ?? [];
    addOnce(byKey, [person.email, person.id, row?.claim.email ?? null, ...ids], person);
    const number = row?.claim.staffNumber || person.staffNumber;
    byNumber.add(number && staffKey(number), person);
  });

  function withNumber(number: string): Person[] {
    const found = byNumber.get(staffKey(number));
    // 5 and 005 may be two people.
    const exact = found.filter(({ staffNumber }) => staffNumber === number);
    return exact.length > 0 ? exact : found;
  }

  function findByKey(cell: string): Found {
    if (cell.includes('@')) return { by: 'address', people: byKey.get(addressIn(cell)) };
    const direct = [withNumber(cell), byKey.get(cell.toLowerCase())].find((all) => all.length > 0);
    if (direct) return { by: 'id', people: direct };
    const { number, name } = numberAndNameIn(
      commonNameIn(cell) ?? statusInName(cell)?.name ?? cell,
    );
    const people = number ? withNumber(number) : [];
    if (/^\p{L}{0,3}\d+$/u.test(cell)) return { by: 'id', people };
    return { by: people.length > 0 ? 'id' : 'name', people, name: plainName(name) };
  }

  const found = new Map<string, Found>();
  await forEachYielding(cells, (cell) => found.set(cell, findByKey(cell)));
  const byNameAlone = [...found].filter(([, { by }]) => by === 'name');
  if (byNameAlone.length === 0) return found;

  const [byName, byShortName] = [new Index<Person>(), new Index<Person>()];
  await forEveryone((person, row) => {
    const names = [person.name, ...(row ? [row.claim.name, ...row.otherNames] : [])];
    addOnce(byName, [...new Set(names.map(plainName))].map(nameKey), person);
    byShortName.add(shortNameKey(plainName(row?.claim.name || person.name)), person);
  });
  const hasOtherDn = ({ id }: Person) => rows.get(id)?.ids.some(commonNameIn);
  await forEachYielding(byNameAlone, ([cell, each]) => {
    const key = nameKey(each.name ?? '');
    const named = byName.get(key).length > 0 ? byName.get(key) : byShortName.get(key);
    // Someone whose own distinguished name is another is only a namesake.
    each.people =
      commonNameIn(cell) && named.length <= MOST_COMPARED
        ? named.filter((person) => !hasOtherDn(person))
        : named;
  });
  return found;
}
