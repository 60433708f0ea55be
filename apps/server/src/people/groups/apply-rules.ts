import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import { forReports, type Deps } from '../../platform/deps';
import { throttleCommits } from '../../platform/threads/yielding';
import type { MemberRef } from '../members/events';
import { members } from '../members/tables';
import { areLive } from './find';
import { fitsRule } from './fits-rule';
import { inGroup } from './membership';
import { inBatches } from '../../platform/db/pages';
import { BATCH, beginSpells, endSpells, regroupedChanges, valuesOf } from './spells';
import { groupMembers, groups, type Group } from './tables';

const fits = ({ rule, matchedOn }: Pick<Group, 'rule' | 'matchedOn'>) =>
  rule && matchedOn ? fitsRule(rule, matchedOn) : sql`false`;

/**
 * The changes that put members in the rule groups that they fit, and take them out of the others. They
 * read the members in the commit, so put them after whatever alters a field.
 */
export async function ruleChanges(deps: Deps, people: MemberRef[]): Promise<Change[]> {
  const { database } = deps;
  if (!people[0]) return [];
  const areRules = and(areLive(people[0].organisationId), isNotNull(groups.rule));
  const version = sql<string>`${groups.id} || ${groups.matchedOn} || ${groups.rule}`;
  const ruled = await database.orm
    .select({ id: groups.id, rule: groups.rule, matchedOn: groups.matchedOn, version })
    .from(groups)
    .where(areRules);
  const versions = valuesOf(ruled.map((group) => group.version));
  const areAsRead = precondition(
    database,
    sql`(select count(*) = ${ruled.length} and total(${version} in ${versions}) = count(*) from ${groups} where ${areRules})`,
  );
  if (ruled.length === 0) return [areAsRead];

  const ids = valuesOf(people.map(({ id }) => id));
  const fitting = ruled.map((group) => sql`iif(${fits(group)}, ${group.id}, null)`);
  const wanted = sql`select fit.value as group_id, ${members.id} as member_id
    from ${members} cross join json_each(json_array(${sql.join(fitting, sql`, `)})) as fit
    where ${members.id} in ${ids} and fit.value is not null`;
  const unwanted = sql`${groupMembers.memberId} in ${ids}
    and +${groupMembers.groupId} in ${valuesOf(ruled.map(({ id }) => id))}
    and ${groupMembers.groupId} || ${groupMembers.memberId} not in (select group_id || member_id from (${wanted}))`;
  return [areAsRead, endSpells(deps, unwanted), beginSpells(deps, wanted)];
}

/**
 * Brings everyone into line with a rule that is new or changed, or empties a deleted group. It works in
 * short commits, and is safe to repeat.
 */
export async function syncGroup(deps: Deps, group: Group, stopping?: AbortSignal): Promise<void> {
  const { id, organisationId, deletedAt } = group;
  const belongs = deletedAt === null ? fits(group) : sql`false`;
  const [found] = await forReports(deps, organisationId)
    .database.orm.select({ ids: sql<string>`json_group_array(${members.id})` })
    .from(members)
    .where(and(eq(members.organisationId, organisationId), sql`${belongs} <> (${inGroup(id)})`));

  for (const ids of inBatches(JSON.parse(found?.ids ?? '[]') as string[], BATCH)) {
    if (stopping?.aborted) return;
    const theirs = and(
      eq(groupMembers.groupId, id),
      sql`${groupMembers.memberId} in ${valuesOf(ids)}`,
    );
    const commit = async () =>
      deps.database.write([
        ...(deletedAt === null ? [] : [endSpells(deps, theirs)]),
        // Their move is heard by `ruleChanges`.
        ...(await regroupedChanges(deps, organisationId, ids)),
      ]);
    await throttleCommits(deps, () => retryOnConflict(commit));
  }
}
