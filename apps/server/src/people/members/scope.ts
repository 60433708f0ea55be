import { and, eq, ne, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { KeyActor } from '../access/actor';
import type { Deps } from '../../platform/deps';
import type { MemberActor } from '../sessions/guards';
import { findMember, noSuchMember } from './find';
import { isUnassigned } from './list';
import { members, type Member } from './tables';
import { seesEveryone } from '@cybershield/core';

export const inOrganisation = ({ organisationId }: { organisationId: string }): SQL =>
  eq(members.organisationId, organisationId);

const isCurrent = ne(members.status, 'deactivated');

export const inTeam = (actor: MemberActor) =>
  and(inOrganisation(actor), eq(members.managerId, actor.member.id), isCurrent);

export const unassigned = (actor: MemberActor) =>
  and(inOrganisation(actor), isUnassigned, isCurrent);

/** Whose records the caller may reach: an admin, a viewer or a key everyone's, a manager their team's. */
export const overseen = (actor: MemberActor | KeyActor) =>
  actor.kind === 'api-key' || seesEveryone(actor.role) ? inOrganisation(actor) : inTeam(actor);

/** Whether a row's member meets a condition. A query is then led by those members. */
export const ofMembers = (memberId: SQLWrapper, whom: SQL | undefined): SQL =>
  sql`${memberId} in (select ${members.id} from ${members} where ${whom})`;

/** The rows of a table that are about those whom the caller oversees. */
export const ofOverseen = (
  actor: MemberActor,
  table: Record<'organisationId' | 'memberId', SQLWrapper>,
): SQL =>
  seesEveryone(actor.role)
    ? eq(table.organisationId, actor.organisationId)
    : ofMembers(table.memberId, inTeam(actor));

/** Whom the caller may link and unlink. */
export const assignable = (actor: MemberActor) => or(overseen(actor), unassigned(actor));

/** Anyone outside the caller's scope is answered as if they did not exist. */
export async function requireOverseen(
  deps: Deps,
  actor: MemberActor | KeyActor,
  id: string,
): Promise<Member> {
  const member = await findMember(deps, id, overseen(actor));
  if (!member) throw noSuchMember();
  return member;
}
