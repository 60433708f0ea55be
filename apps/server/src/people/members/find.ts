import { and, eq, exists, or, sql, type SQL } from 'drizzle-orm';
import type { AuditSubject } from '../../platform/audit/record';
import { NOW } from '../../platform/db/changed-at';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { identities, members, type Member } from './tables';

export const noSuchMember = () => new ApiError('NOT_FOUND', 'There is no such member.');

export function requireActive<Found extends Pick<Member, 'status'>>(member: Found): Found {
  if (member.status !== 'deactivated') return member;
  const fix = 'Only an admin of the organisation can reactivate them.';
  throw new ApiError('MEMBER_DEACTIVATED', `This member has been deactivated. ${fix}`);
}

export const aboutMember = (member: Pick<Member, 'id' | 'organisationId'>): AuditSubject => ({
  organisationId: member.organisationId,
  subjectId: member.id,
});

export const findMember = ({ database }: Deps, id: string, scope?: SQL) =>
  database.orm
    .select()
    .from(members)
    .where(and(eq(members.id, id), scope))
    .get();

/** A change that conflicts if what decides a member's place is no longer as it was read. */
export function unchanged({ database }: Deps, member: Member): Change {
  const place = ['id', 'role', 'trains', 'status', 'accountId', 'managerId'] as const;
  const fields = [...place, 'email', 'staffNumber', 'startsOn', 'endsOn'] as const;
  const asRead = and(...fields.map((field) => sql`${members[field]} is ${member[field]}`));
  return precondition(database, exists(database.orm.select().from(members).where(asRead)));
}

/** Marks a member as changed, where what has changed is stored elsewhere. */
export const touch = ({ database }: Deps, id: string): Change =>
  database.orm.update(members).set({ changedAt: NOW }).where(eq(members.id, id));

/** Runs an operation on a member as they now are, and again after a conflicting write. */
export const withLatest = <Result>(
  deps: Deps,
  id: string,
  scope: SQL | undefined,
  operation: (member: Member) => Promise<Result>,
) =>
  retryOnConflict(async () => {
    const member = await findMember(deps, id, scope);
    if (!member) throw noSuchMember();
    return operation(member);
  });

/** Finds one member by their own id, their `externalId` or their e-mail address. */
export async function requireMember(
  { database }: Deps,
  organisationId: string,
  reference: string,
): Promise<Member> {
  const found = await database.orm
    .selectDistinct({ member: members })
    .from(members)
    .leftJoin(identities, and(eq(identities.memberId, members.id), eq(identities.kind, 'api')))
    .where(
      and(
        eq(members.organisationId, organisationId),
        or(
          eq(members.id, reference),
          eq(identities.subject, reference),
          eq(members.email, reference.toLowerCase()),
        ),
      ),
    );
  const [first, second] = found.map(({ member }) => member);
  if (!first) throw new ApiError('NOT_FOUND', `This organisation has no member "${reference}".`);
  if (!second) return first;
  const choices = found.map(({ member }) => `${member.id} (${member.name})`).join(', ');
  throw new ApiError(
    'INVALID_REQUEST',
    `"${reference}" fits several members. Use one of: ${choices}`,
  );
}
