import { and, eq, exists, inArray, ne, sql } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { aboutMember, unchanged } from '../members/find';
import { members, type Member } from '../members/tables';
import { eventChanges } from '../../platform/events';
import { membersUpdated } from '../members/events';
import { noCircle, requireNoCircle } from './circles';
import type { MemberActor } from '../sessions/guards';

export const canManage = and(
  inArray(members.role, ['manager', 'viewer', 'admin']),
  ne(members.status, 'deactivated'),
);

/** Refuses anyone who cannot be a manager here. The changes returned keep them able until the commit. */
export async function requireManager(
  { database }: Deps,
  organisationId: string,
  managerId: string,
): Promise<Change[]> {
  const manager = database.orm
    .select({ one: sql`1` })
    .from(members)
    .where(and(eq(members.id, managerId), eq(members.organisationId, organisationId), canManage));
  if (!(await manager.get())) {
    throw new ApiError('NOT_FOUND', 'This organisation has no such manager.');
  }
  return [precondition(database, exists(manager))];
}

/** The changes that give an existing member a manager, or with null none. It refuses a circle. */
export async function managerChanges(
  deps: Deps,
  { id, organisationId }: Member,
  managerId: string | null,
): Promise<Change[]> {
  const link = deps.database.orm.update(members).set({ managerId }).where(eq(members.id, id));
  if (managerId === null) return [link];
  await requireNoCircle(deps, [{ id, managerId }]);
  return [...(await requireManager(deps, organisationId, managerId)), link, noCircle(deps, [id])];
}

/** Gives someone a manager, or with null unlinks them. Their seat, progress and team are untouched. */
export async function assignManager(
  deps: Deps,
  author: Author,
  member: Member,
  managerId: string | null,
): Promise<void> {
  if (member.managerId === managerId) return;
  const type = managerId ? 'member.assigned' : 'member.unlinked';
  await deps.database.write([
    unchanged(deps, member),
    ...(await managerChanges(deps, member, managerId)),
    auditEvent(deps, author, { type, ...aboutMember(member), details: { managerId } }),
    ...(await eventChanges(deps, membersUpdated, [member])),
  ]);
}

/** As `assignManager`, but a manager only takes on the unassigned, and never moves another's team. */
export function moveMember(
  deps: Deps,
  actor: MemberActor,
  member: Member,
  managerId: string | null,
) {
  if (actor.role !== 'admin' && member.managerId !== managerId) {
    if (member.role !== 'employee') {
      throw new ApiError(
        'PERMISSION_DENIED',
        `Only an admin can move ${member.name}, who is not an employee.`,
      );
    }
    if (managerId !== null && member.managerId !== null) {
      throw new ApiError(
        'PERMISSION_DENIED',
        `${member.name} already has a manager. An admin can move them.`,
      );
    }
  }
  return assignManager(deps, actor, member, managerId);
}
