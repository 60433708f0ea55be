import { and, inArray, ne, sql } from 'drizzle-orm';
import type { Author } from '../../platform/audit/record';
import { precondition } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { absenceChanges } from '../../people/absences/change';
import { readToday } from '../../people/calendar/today';
import { knownListChanges, namedListChanges } from '../../people/groups/named-lists';
import { members } from '../../people/members/tables';
import { canManage } from '../../people/teams/assign';
import type { Edit } from './batch-shape';

/** What every batch of an import is applied with. */
export interface ImportJob {
  deps: Deps;
  author: Author;
  organisationId: string;
  importId: string;
}

type Identified = { id: string }[];

export const idsOf = (people: Identified) => people.map(({ id }) => id);
export const VIA_IMPORT = { via: 'import' };

export const areAmong = (people: Identified) =>
  sql`${members.id} in (select value from json_each(${JSON.stringify(idsOf(people))}))`;

/** Those who can still be changed. Someone may have left, or been made an admin, since the preview. */
const areOpen = (people: Identified) =>
  and(
    areAmong(people),
    ne(members.status, 'deactivated'),
    inArray(members.role, ['employee', 'manager']),
  );

export const countOpen = ({ database }: Deps, people: Identified) =>
  sql`${database.orm.$count(members, areOpen(people))}`;

/** `guard` keeps them so until the commit. */
export async function stillOpen({ deps }: ImportJob, people: Identified) {
  const found = await deps.database.orm.select().from(members).where(areOpen(people));
  return {
    found,
    guard: precondition(deps.database, sql`${countOpen(deps, found)} = ${found.length}`),
  };
}

/** Leaves out the link to anyone who can no longer be a manager. `guard` keeps the rest able. */
export async function withRealManagers<Person extends Edit>({ deps }: ImportJob, people: Person[]) {
  const { database } = deps;
  const inBatch = new Set(idsOf(people.filter(({ role }) => role === 'manager')));
  const named = [...new Set(people.map(({ managerId }) => managerId))].flatMap((id) =>
    id && !inBatch.has(id) ? { id } : [],
  );
  const areAble = (some: Identified) => and(areAmong(some), canManage);
  const found = await database.orm.select({ id: members.id }).from(members).where(areAble(named));
  const real = new Set([...inBatch, ...idsOf(found)]);
  return {
    people: people.map((person) =>
      person.managerId && !real.has(person.managerId)
        ? { ...person, managerId: undefined }
        : person,
    ),
    guard: precondition(
      database,
      sql`${database.orm.$count(members, areAble(found))} = ${found.length}`,
    ),
  };
}

/** A live import must finish, even if groups made since its preview have left no room for its own. */
function unlessNoRoom(error: unknown) {
  if (error instanceof ApiError && error.code === 'LIMIT_REACHED')
    return { changes: [], moves: [] };
  throw error;
}

/** What is stored beside the members: time away and groups. Put `changes` before the events about them. */
export async function awayAndGroupChanges(job: ImportJob, people: Edit[]) {
  const { deps, author, organisationId } = job;
  async function setAway(wanted: boolean) {
    const some = people.flatMap(({ id, isAway }) =>
      isAway === wanted ? { id, organisationId } : [],
    );
    if (some.length === 0) return [];
    const span = wanted ? { from: await readToday(deps, organisationId), until: null } : null;
    return absenceChanges(deps, author, some, span, { setBy: 'import', raisesUpdate: false });
  }
  const byName = people.flatMap(({ id, groups }) => (groups ? { id, ...groups } : []));
  const byId = people.flatMap(({ id, groupIds }) => (groupIds ? { id, ...groupIds } : []));
  const named = await namedListChanges(deps, author, organisationId, byName).catch(unlessNoRoom);
  const changes = [
    ...(await setAway(true)),
    ...(await setAway(false)),
    ...named.changes,
    ...(await knownListChanges(deps, author, organisationId, byId)),
  ];
  return { changes, groupIdsOf: new Map(named.moves.map(({ id, ...moves }) => [id, moves])) };
}
