import { and, eq, ne, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { KeyActor } from '../access/actor';
import type { Deps } from '../../platform/deps';
import type { MemberActor } from '../sessions/guards';
import { beneath, reportsUpTo } from '../teams/tree';
import { findMember, noSuchMember } from './find';
import { isUnassigned } from './list';
import { members, type Member } from './tables';
import { seesEveryone } from '@cybershield/core';

export const inOrganisation = ({ organisationId }: { organisationId: string }): SQL =>
  eq(members.organisationId, organisationId);

export const isCurrent = ne(members.status, 'deactivated');

/** Everyone beneath the caller, at any depth. */
export const inTeam = (actor: MemberActor, isBeneath: (id: string) => SQL = beneath) =>
  and(inOrganisation(actor), isBeneath(actor.member.id), isCurrent);

/** A manager's id in SQL, which is null unless the caller may see their team. */
export const teamLeader = (actor: MemberActor, id: string): SQL =>
  id === actor.member.id
    ? sql`${id}`
    : sql`(select id from ${members} where ${and(eq(members.id, id), overseenOne(actor), isCurrent)})`;

/** Everyone beneath a manager, or nobody if the caller may not see their team. */
export const inTeamOf = (actor: MemberActor, managerId: string) =>
  and(inOrganisation(actor), beneath(teamLeader(actor, managerId)), isCurrent);

export const unassigned = (actor: MemberActor) =>
  and(inOrganisation(actor), isUnassigned, isCurrent);

/** Whose records the caller may reach: an admin, a viewer or a key everyone's, a manager those beneath them. */
export const overseen = (actor: MemberActor | KeyActor, isBeneath?: (id: string) => SQL) =>
  actor.kind === 'api-key' || seesEveryone(actor.role)
    ? inOrganisation(actor)
    : inTeam(actor, isBeneath);

/** The same as `overseen`, for looking up one member. */
export const overseenOne = (actor: MemberActor | KeyActor) => overseen(actor, reportsUpTo);

/** Whether a row's member meets a condition. A query is then led by those members. */
export const ofMembers = (memberId: SQLWrapper, whom: SQL | undefined): SQL =>
  sql`${memberId} in (select ${members.id} from ${members} where ${whom})`;

/** Whom the caller may link and unlink. */
export const assignable = (actor: MemberActor) => or(overseenOne(actor), unassigned(actor));

/** Anyone outside the caller's scope is answered as if they did not exist. */
export async function requireOverseen(
  deps: Deps,
  actor: MemberActor | KeyActor,
  id: string,
): Promise<Member> {
  const member = await findMember(deps, id, overseenOne(actor));
  if (!member) throw noSuchMember();
  return member;
}
