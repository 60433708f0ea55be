import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { groupMembers } from './tables';

/** Gives the kept member both histories. Where both are in a group, it is from the earlier time. */
export function mergeGroups(
  { database: { orm } }: Deps,
  keptId: string,
  duplicateId: string,
): Change[] {
  const openOf = (id: string) => and(eq(groupMembers.memberId, id), isNull(groupMembers.endedAt));
  const earliest = sql`(select min(began_at) from group_members as either
    where either.member_id in (${keptId}, ${duplicateId}) and either.ended_at is null
      and either.group_id = group_members.group_id)`;
  const keptGroups = orm
    .select({ id: groupMembers.groupId })
    .from(groupMembers)
    .where(openOf(keptId));
  return [
    orm.update(groupMembers).set({ beganAt: earliest }).where(openOf(keptId)),
    orm
      .delete(groupMembers)
      .where(and(openOf(duplicateId), inArray(groupMembers.groupId, keptGroups))),
    orm
      .update(groupMembers)
      .set({ memberId: keptId })
      .where(eq(groupMembers.memberId, duplicateId)),
  ];
}
