import { sql } from 'drizzle-orm';
import type { Author } from '../../platform/audit/record';
import type { Change } from '../../platform/db/writer';
import { forReports, type Deps } from '../../platform/deps';
import { labelKey } from '../members/labels';
import { listLive, stillLive } from './find';
import { listChanges } from './lists';
import { creationChanges, newGroup, requireRoomFor } from './operations';
import { valuesOf } from './spells';
import type { Group } from './tables';

/** The lists that one person is to join and leave. */
interface ListMoves {
  join: string[];
  leave: string[];
}

export const groupNamesIn = (cell: string): string[] =>
  cell
    .split(/[;\n]/)
    .map((name) => name.trim())
    .filter(Boolean);

/** Each name once, by its key, as it was first spelt. */
const byKey = (names: string[]) =>
  new Map([...new Set(names)].toReversed().map((name) => [labelKey(name), name]));

const indexed = (all: Group[]) => new Map(all.map((group) => [group.nameKey, group]));

/**
 * For a staff list's Groups column. A list that the file names anywhere follows the file, for the people in
 * the file. Other lists are left alone, and so are rule groups, whose names an export includes.
 */
export async function planLists(deps: Deps, organisationId: string, allNames: Iterable<string>) {
  const named = byKey([...allNames]);
  const live = named.size > 0 ? await listLive(deps, organisationId) : [];
  const known = indexed(live);
  const existing = live.filter(({ nameKey }) => named.has(nameKey));
  const lists = existing.filter(({ rule }) => !rule);
  const newLists = [...named].filter(([key]) => !known.has(key)).map(([, name]) => name);
  requireRoomFor([...live, ...newLists.map(() => ({ rule: null }))]);

  const rows = await forReports(deps, organisationId).database.orm.values<[string, string]>(
    sql`select group_id, json_group_array(member_id) from group_members
      where group_id in ${valuesOf(lists.map(({ id }) => id))} and ended_at is null group by group_id`,
  );
  const listsOf = new Map<string, Group[]>();
  for (const row of rows) {
    const list = lists.filter(({ id }) => id === row[0]);
    for (const id of JSON.parse(row[1]) as string[])
      listsOf.set(id, [...(listsOf.get(id) ?? []), ...list]);
  }

  return {
    newLists: newLists.sort(),
    ruleGroups: existing.filter(({ rule }) => rule).map(({ name }) => name),
    /** Undefined where nothing would change. Someone who is to be added has no id. */
    changeFor(memberId: string | undefined, names: string[]): ListMoves | undefined {
      const wanted = byKey(names);
      const held = listsOf.get(memberId ?? '') ?? [];
      const join = [...wanted]
        .filter(([key]) => !known.get(key)?.rule && !held.some(({ nameKey }) => nameKey === key))
        .map(([key, name]) => known.get(key)?.name ?? named.get(key) ?? name);
      const leave = held.filter(({ nameKey }) => !wanted.has(nameKey)).map(({ name }) => name);
      return join.length + leave.length > 0 ? { join: join.sort(), leave } : undefined;
    },
  };
}

type Mover = ListMoves & { id: string };

function moveChanges(deps: Deps, author: Author, all: Group[], people: Mover[]): Change[] {
  const lists = new Map(all.filter(({ rule }) => !rule).map((list) => [list.id, list]));
  return (['leave', 'join'] as const).flatMap((direction) => {
    const idsByList = new Map<string, string[]>();
    for (const { id, [direction]: listIds } of people) {
      for (const listId of listIds)
        if (!idsByList.get(listId)?.push(id)) idsByList.set(listId, [id]);
    }
    return [...idsByList].flatMap(([listId, ids]) => {
      const list = lists.get(listId);
      return list
        ? [stillLive(deps, list), ...listChanges(deps, author, list, direction, ids)]
        : [];
    });
  });
}

/**
 * The changes that move people between lists given by name, and make any that are missing. Put them after the
 * members' own changes, and before `membersCreated`, or `membersUpdated` and `membersMoved`. `moves` gives the
 * same lists by id.
 */
export async function namedListChanges(
  deps: Deps,
  author: Author,
  organisationId: string,
  people: Mover[],
): Promise<{ changes: Change[]; moves: Mover[] }> {
  if (people.length === 0) return { changes: [], moves: [] };
  const live = await listLive(deps, organisationId);
  const known = indexed(live);
  const made = [...byKey(people.flatMap(({ join }) => join))]
    .filter(([key]) => !known.has(key))
    .map(([, name]) => newGroup(deps, organisationId, name));
  const all = [...live, ...made];
  const named = indexed(all);
  const idsOf = (names: string[]) => names.flatMap((name) => named.get(labelKey(name))?.id ?? []);
  const moves = people.map(({ id, join, leave }) => ({
    id,
    join: idsOf(join),
    leave: idsOf(leave),
  }));
  const changes = [
    ...creationChanges(deps, author, live, made),
    ...moveChanges(deps, author, all, moves),
  ];
  return { changes, moves };
}

/** The same for lists given by id. One that has been deleted is left out. */
export const knownListChanges = async (
  deps: Deps,
  author: Author,
  organisationId: string,
  people: Mover[],
): Promise<Change[]> =>
  people.length > 0 ? moveChanges(deps, author, await listLive(deps, organisationId), people) : [];
