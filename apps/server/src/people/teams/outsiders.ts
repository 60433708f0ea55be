import { seesEveryone } from '@cybershield/core';
import { and, sql, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { inOrganisation, inTeamOf, isCurrent, teamLeader } from '../members/scope';
import { members } from '../members/tables';
import type { MemberActor } from '../sessions/guards';

/** From this many people, a team is too large to read one by one at every request. */
export const LARGE_TEAM = 200;

/** A subquery of everyone who is not beneath this manager, who is one of them. */
const notBeneath = (organisationId: string, managerId: string) =>
  sql`with recursive rest (id) as (select null
    union select below.id from rest cross join members as below on below.manager_id is rest.id
      and below.role <> 'employee' and below.id <> ${managerId}
      and +below.organisation_id = ${organisationId})
    select outsider.id from rest cross join members as outsider
      on outsider.manager_id is rest.id and outsider.organisation_id = ${organisationId}`;

/** Whose team a request is about: the one that it names, or else a manager's own. */
export const teamAskedFor = (actor: MemberActor, managerId?: string) =>
  managerId || (seesEveryone(actor.role) ? undefined : actor.member.id);

/**
 * Where nine in ten of the organisation are beneath a manager whom the caller may see, a subquery of
 * everyone else. Leaving those few out of the organisation's indexes is quicker than finding the many.
 * It only chooses a plan: the subquery is right whatever changes before it runs.
 */
export async function findOutsiders(
  { database }: Deps,
  actor: MemberActor,
  managerId: string | undefined,
): Promise<SQL | undefined> {
  if (!managerId) return undefined;
  const outsiders = notBeneath(actor.organisationId, managerId);
  const few = sql`(select people / 10 from headcounts where organisation_id = ${actor.organisationId})`;
  const someBeneath = sql`with recursive branch (id) as (select ${teamLeader(actor, managerId)}
    union select below.id from branch cross join members as below on below.manager_id = branch.id
    limit ${LARGE_TEAM + 1}) select count(*) from branch`;
  const { isMost } = await database.orm.get<{ isMost: number }>(
    sql`select iif((${someBeneath}) > ${LARGE_TEAM},
      (select count(*) from (${outsiders} limit ${few})) < ${few}, false) as isMost`,
  );
  return isMost ? sql`(${outsiders})` : undefined;
}

export const allBut = (actor: MemberActor, outsiders: SQL) =>
  and(inOrganisation(actor), isCurrent, sql`${members.id} not in ${outsiders}`);

/** A subquery of all whom `allBut` leaves out: the outsiders and the leavers. */
export const withLeavers = (actor: MemberActor, outsiders: SQL): SQL =>
  sql`(select id from ${outsiders} union all select id from members
    where organisation_id = ${actor.organisationId} and status = 'deactivated')`;

/** The same people as `inTeamOf`, by whichever plan is quicker. */
export async function wholeTeamOf(deps: Deps, actor: MemberActor, managerId: string) {
  const outsiders = await findOutsiders(deps, actor, managerId);
  return outsiders ? allBut(actor, outsiders) : inTeamOf(actor, managerId);
}
