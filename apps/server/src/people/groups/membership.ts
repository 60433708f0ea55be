import { inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { members } from '../members/tables';

export const groupRefSchema = z
  .object({ id: z.string(), name: z.string() })
  .meta({ id: 'GroupRef' });
type GroupRef = z.infer<typeof groupRefSchema>;

/** Whether the row of `members` at hand, or another table's `memberId`, is in a group now. */
export const inGroup = (groupId: string, memberId: SQLWrapper = members.id): SQL =>
  sql`${memberId} in (select member_id from group_members where group_id = ${groupId} and ended_at is null)`;

/** Whether they were in it at any time from `start` until just before `end`. */
export const wasInGroup = (
  groupId: string,
  { start, end }: { start: number; end: number },
  memberId: SQLWrapper = members.id,
): SQL =>
  sql`exists (select 1 from group_members as spell where spell.member_id = ${memberId}
    and spell.group_id = ${groupId} and spell.began_at < ${end} and coalesce(spell.ended_at > ${start}, true))`;

/** SQL for the groups of the row of `members` at hand, as JSON, in order of name. */
export const GROUPS_JSON = `(select json_group_array(json_object('id', id, 'name', name)) from (
  select held.id, held.name from group_members as spell cross join member_groups as held on held.id = spell.group_id
  where spell.member_id = members.id and spell.ended_at is null and held.deleted_at is null order by held.name_key))`;

export const groupsOfMember = sql
  .raw(GROUPS_JSON)
  .mapWith((json: string) => JSON.parse(json) as GroupRef[]);

export async function groupsOf({ database }: Deps, memberIds: string[]) {
  const rows = await database.orm
    .select({ id: members.id, groups: groupsOfMember })
    .from(members)
    .where(inArray(members.id, memberIds));
  return new Map(rows.map(({ id, groups }) => [id, groups]));
}
