import { needsMfa } from '@cybershield/core';
import { and, eq, ne, not, sql, type SQL } from 'drizzle-orm';
import { auditEventEach, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { throttleCommits } from '../../platform/threads/yielding';
import { members, type Member } from '../members/tables';
import { requireGroup, stillLive } from './find';
import { inGroup } from './membership';
import { inBatches } from '../../platform/db/pages';
import { BATCH, beginSpells, endSpells, regroupedChanges, valuesOf } from './spells';
import { groupMembers, type Group } from './tables';

type Editor = Author & { organisationId: string };
export type Direction = 'join' | 'leave';

export async function requireList(deps: Deps, editor: Editor, id: string): Promise<Group> {
  const group = await requireGroup(deps, editor, id);
  if (!group.rule) return group;
  const fix = 'Change the rule, or the details of the people.';
  throw new ApiError('INVALID_REQUEST', `A rule decides who is in “${group.name}”. ${fix}`);
}

/** The changes that add people to a list or take them off it, with an audit event for each. */
export function listChanges(
  deps: Deps,
  author: Author,
  { id, name, organisationId }: Pick<Group, 'id' | 'name' | 'organisationId'>,
  direction: Direction,
  memberIds: string[],
): Change[] {
  const type = direction === 'join' ? 'group.member-added' : 'group.member-removed';
  const ids = valuesOf(memberIds);
  return [
    direction === 'join'
      ? beginSpells(
          deps,
          sql`select ${id} as group_id, id as member_id from members where id in ${ids}`,
        )
      : endSpells(deps, and(eq(groupMembers.groupId, id), sql`${groupMembers.memberId} in ${ids}`)),
    auditEventEach(
      deps,
      author,
      { type, organisationId, details: { groupId: id, name } },
      memberIds,
    ),
  ];
}

/** Adds or removes members of the editor's organisation, and gives the ids of those whom that changed. */
export async function moveInList(
  deps: Deps,
  editor: Editor,
  listId: string,
  direction: Direction,
  memberIds: string[],
): Promise<string[]> {
  const { database } = deps;
  const { organisationId } = editor;
  const isIn = sql`exists (select 1 from group_members
    where member_id = members.id and group_id = ${listId} and ended_at is null)`;
  const areToMove = (ids: string[]) =>
    sql`${members.id} in ${valuesOf(ids)} and +${members.organisationId} = ${organisationId}
      and ${isIn} = ${Number(direction === 'leave')}`;

  async function commit(asked: string[]) {
    const list = await requireList(deps, editor, listId);
    const found = await database.orm
      .select({ id: members.id })
      .from(members)
      .where(areToMove(asked));
    const ids = found.map(({ id }) => id);
    if (ids.length === 0) return [];
    await database.write([
      stillLive(deps, list),
      precondition(database, sql`${database.orm.$count(members, areToMove(ids))} = ${ids.length}`),
      ...listChanges(deps, editor, list, direction, ids),
      ...(await regroupedChanges(deps, organisationId, ids)),
    ]);
    return ids;
  }

  const moved: string[] = [];
  for (const batch of inBatches(memberIds, BATCH)) {
    moved.push(...(await throttleCommits(deps, () => retryOnConflict(() => commit(batch)))));
  }
  return moved;
}

async function requireMembers({ database }: Deps, organisationId: string, ids: string[]) {
  const [unknown] = await database.orm.values<[string]>(sql`select value from ${valuesOf(ids)}
    where not exists (select 1 from members where id = value and organisation_id = ${organisationId}) limit 1`);
  if (!unknown) return;
  const message = `Nothing was changed. This organisation has no member with the id "${unknown[0]}".`;
  throw new ApiError('NOT_FOUND', message);
}

/**
 * Makes a list hold just these people. Its leavers stay, so that they are in it if they return. A key
 * leaves admins and viewers as they are, and is told whom it skipped.
 */
export async function setListMembers(
  deps: Deps,
  editor: Editor,
  listId: string,
  memberIds: string[],
) {
  const { database } = deps;
  await requireList(deps, editor, listId);
  await requireMembers(deps, editor.organisationId, memberIds);
  return database.oneAtATime(`group:${listId}`, async () => {
    const isNamed = sql`${members.id} in ${valuesOf(memberIds)}`;
    const find = (which: SQL | undefined) =>
      database.orm.select({ id: members.id, role: members.role }).from(members).where(which);
    const joiners = await find(and(isNamed, not(inGroup(listId))));
    const others = await find(
      and(inGroup(listId), not(isNamed), ne(members.status, 'deactivated')),
    );
    const isClosed = ({ role }: Pick<Member, 'role'>) =>
      editor.kind === 'api-key' && needsMfa(role);
    const move = async (direction: Direction, people: typeof others) => {
      const ids = people.filter((each) => !isClosed(each)).map(({ id }) => id);
      return (await moveInList(deps, editor, listId, direction, ids)).length;
    };
    return {
      added: await move('join', joiners),
      removed: await move('leave', others),
      skipped: [...joiners, ...others].filter(isClosed).map(({ id }) => id),
    };
  });
}
