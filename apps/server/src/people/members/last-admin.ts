import { and, eq, exists, isNotNull, ne } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { members, type Member } from './tables';

/**
 * Refuses to let an admin or quinl go unless another, who can sign in, remains. The changes that it
 * returns keep that true until the commit.
 */
export async function requireSuccessor({ database }: Deps, member: Member): Promise<Change[]> {
  if (member.role !== 'admin' && member.role !== 'quinl') return [];
  // Someone who cannot sign in is not what keeps the organisation reachable.
  if (member.status !== 'active' || !member.accountId) return [];
  const others = database.orm
    .select({ id: members.id })
    .from(members)
    .where(
      and(
        eq(members.organisationId, member.organisationId),
        eq(members.status, 'active'),
        eq(members.role, member.role),
        isNotNull(members.accountId),
        ne(members.id, member.id),
      ),
    );
  if (await others.get()) return [precondition(database, exists(others))];
  const message = `${member.name} is the only ${member.role}. Appoint another ${member.role} first.`;
  throw new ApiError('LAST_ADMIN', message);
}
