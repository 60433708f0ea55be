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

export const canManage = and(
  inArray(members.role, ['manager', 'viewer', 'admin']),
  ne(members.status, 'deactivated'),
);

/** Refuses a pairing that is not allowed. The changes returned keep it allowed until the commit. */
export async function requireManager(
  { database }: Deps,
  organisationId: string,
  managerId: string,
  employee: Pick<Member, 'role'>,
): Promise<Change[]> {
  const manager = database.orm
    .select({ one: sql`1` })
    .from(members)
    .where(and(eq(members.id, managerId), eq(members.organisationId, organisationId), canManage));
  if (!(await manager.get())) {
    throw new ApiError('NOT_FOUND', 'This organisation has no such manager.');
  }
  if (employee.role !== 'employee') {
    throw new ApiError('INVALID_REQUEST', 'Only an employee can have a manager.');
  }
  return [precondition(database, exists(manager))];
}

/** Leaves these managers' employees unassigned. */
export const releaseTeams = ({ database }: Deps, managerIds: string[]): Change =>
  database.orm
    .update(members)
    .set({ managerId: null })
    .where(inArray(members.managerId, managerIds));

/** Leaves the employees of deactivated managers unassigned, until `restoreTeams`. */
export const suspendTeams = ({ database }: Deps, managerIds: string[]): Change =>
  database.orm
    .update(members)
    .set({ managerId: null, formerManagerId: sql`${members.managerId}` })
    .where(inArray(members.managerId, managerIds));

/** Gives returning managers, or a successor, those of their employees who have had no other since. */
export async function restoreTeams(
  deps: Deps,
  formerIds: string[],
  successorId?: string,
): Promise<Change[]> {
  const { orm } = deps.database;
  const areWaiting = and(inArray(members.formerManagerId, formerIds), eq(members.role, 'employee'));
  const waiting = await orm.select().from(members).where(areWaiting);
  return [
    orm
      .update(members)
      .set({ managerId: successorId ?? sql`${members.formerManagerId}` })
      .where(areWaiting),
    ...(await eventChanges(deps, membersUpdated, waiting)),
  ];
}

/** Gives an employee a manager, or with null unlinks them. Their seat and progress are untouched. */
export async function assignManager(
  deps: Deps,
  author: Author,
  member: Member,
  managerId: string | null,
): Promise<void> {
  if (member.managerId === managerId) return;
  const { orm, write } = deps.database;
  const type = managerId ? 'member.assigned' : 'member.unlinked';
  await write([
    unchanged(deps, member),
    ...(managerId !== null
      ? await requireManager(deps, member.organisationId, managerId, member)
      : []),
    orm.update(members).set({ managerId }).where(eq(members.id, member.id)),
    auditEvent(deps, author, { type, ...aboutMember(member), details: { managerId } }),
    ...(await eventChanges(deps, membersUpdated, [member])),
  ]);
}
