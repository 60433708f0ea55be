import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { Member } from '../members/tables';
import { listLive } from './find';
import { fitsRule } from './fits-rule';
import { groupMembers } from './tables';

/** The ids of the rule groups that a member will not be in, once a merge has given them these details. */
export async function rulesNotMet(deps: Deps, merged: Member): Promise<Set<string | null>> {
  const { departmentKey, locationKey, jobTitleKey, language, startsOn, endsOn } = merged;
  const unmet = (await listLive(deps, merged.organisationId)).flatMap(({ id, rule, matchedOn }) =>
    rule && matchedOn ? sql`iif(${fitsRule(rule, matchedOn)}, null, ${id})` : [],
  );
  const rows = await deps.database.orm.values<[string]>(sql`select unmet.value
    from (select ${departmentKey} as department_key, ${locationKey} as location_key, ${jobTitleKey} as job_title_key,
      ${language} as language, ${startsOn} as starts_on, ${endsOn} as ends_on) as members
    cross join json_each(json_array(${sql.join(unmet, sql`, `)})) as unmet where unmet.value is not null`);
  return new Set(rows.map((row) => row[0]));
}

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
