import { sql } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { Member } from '../members/tables';

const MOST_NAMED = 20;

/** Who is to manage whom. */
export type Link = Pick<Member, 'id' | 'managerId'>;
type Named = Pick<Member, 'id' | 'name'>;

/** Each circle among these people and their managers. In one, each reports to the next. */
export function circlesIn<Person>(managerOf: ReadonlyMap<Person, Person | null>): Person[][] {
  const reachedFrom = new Map<Person, Person>();
  const circles: Person[][] = [];
  for (const start of managerOf.keys()) {
    const line: Person[] = [];
    let person: Person | null | undefined = start;
    for (; person && !reachedFrom.has(person); person = managerOf.get(person)) {
      reachedFrom.set(person, start);
      line.push(person);
    }
    if (person && reachedFrom.get(person) === start) circles.push(line.slice(line.indexOf(person)));
  }
  return circles;
}

/** The circles that these links would make together, given everyone else's stored manager. Each starts with someone who is to move. */
export async function findCircles({ database }: Deps, links: Link[]): Promise<Named[][]> {
  const named = [...new Set(links.flatMap(({ managerId }) => managerId ?? []))];
  if (named.length === 0) return [];
  const above = await database.orm.all<Link & Named>(sql`with recursive line (id) as (
      select value from json_each(${JSON.stringify(named)})
      union select manager_id from line cross join members on members.id = line.id)
    select members.id, name, manager_id as managerId from line cross join members on members.id = line.id`);
  const managerOf = new Map(links.map(({ id, managerId }) => [id, managerId]));
  for (const { id, managerId } of above) if (!managerOf.has(id)) managerOf.set(id, managerId);
  const names = new Map(above.map(({ id, name }) => [id, name]));
  const moving = new Set(links.map(({ id }) => id));
  return circlesIn(managerOf).map((ids) => {
    const start = ids.findIndex((id) => moving.has(id));
    return [...ids.slice(start), ...ids.slice(0, start)].map((id) => ({
      id,
      name: names.get(id) ?? 'someone new',
    }));
  });
}

/** "Ann would report to Bo, who reports to Ann." */
export function describeCircle([first = '', ...others]: string[]): string {
  const unnamed = others.length - MOST_NAMED;
  const line = others.slice(0, MOST_NAMED).join(', who reports to ');
  const last = unnamed > 0 ? `and so through ${unnamed} more to` : 'who reports to';
  return others.length === 0
    ? `${first} cannot be their own manager.`
    : `${first} would report to ${line}, ${last} ${first}. Managers cannot go round in a circle.`;
}

/** Refuses links that make a circle, naming the people in it. Commit them with `noCircle`. */
export async function requireNoCircle(deps: Deps, links: Link[]): Promise<void> {
  const [circle] = await findCircles(deps, links);
  if (circle) throw new ApiError('INVALID_REQUEST', describeCircle(circle.map(({ name }) => name)));
}

/** For work that cannot be refused by now: leaves out one link of each circle. */
export async function withoutCircles<Each extends Link>(deps: Deps, links: Each[]) {
  const dropped = new Set((await findCircles(deps, links)).map(([first]) => first?.id));
  const rest = links.filter(({ id }) => !dropped.has(id));
  // Those people keep their stored managers, which can close another circle.
  const safe: Each[] = rest.length < links.length ? await withoutCircles(deps, rest) : rest;
  return safe;
}

/**
 * Conflicts if any of these members is now above themselves, as after two edits at once that were each
 * sound alone. Put it after the change of their managers.
 */
export const noCircle = ({ database }: Deps, ids: string[]): Change =>
  precondition(
    database,
    sql`not exists (with recursive line (start, id) as (
      select members.id, manager_id from json_each(${JSON.stringify(ids)}) as moved
        cross join members on members.id = moved.value and role <> 'employee'
      union select start, manager_id from line cross join members on members.id = line.id)
      select 1 from line where start = id)`,
  );
