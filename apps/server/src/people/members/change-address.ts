import { needsMfa } from '@cybershield/core';
import { and, eq, ne, notExists } from 'drizzle-orm';
import { type Author } from '../../platform/audit/record';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { findById } from '../accounts/find';
import { accountErasure } from '../accounts/profile';
import { isInvitable } from '../invitations/send';
import { addressChanges, hasSignedIn, othersAt, requireFreeAddress } from './address';
import { requireSuccessor } from './last-admin';
import { members, type Member } from './tables';

/** Whether a host's nightly run may replace an address. Two people who never log in here may share one. */
export async function isHostsToChange(deps: Deps, member: Member, email: string) {
  if (member.accountId !== null) return false;
  if (member.status !== 'invited') return true;
  return isInvitable(email) && !(await othersAt(deps, member, email).get());
}

/**
 * An invitation that was accepted and never used may have reached the wrong person, who knows the
 * account's password. So the member gives up that account, and counts as invited again.
 */
async function releaseAccount(deps: Deps, author: Author, member: Member, accountId: string) {
  const { database } = deps;
  const { orm } = database;
  const isThem = eq(members.id, member.id);
  const signedIn = orm.select().from(members).where(and(isThem, hasSignedIn));
  if (await signedIn.get()) {
    const fix = 'An admin can propose another in the console, for them to confirm.';
    throw new ApiError(
      'INVALID_REQUEST',
      `email: ${member.name} logs in with this address. ${fix}`,
    );
  }
  const elsewhere = and(eq(members.accountId, accountId), ne(members.id, member.id));
  const user = (await orm.$count(members, elsewhere)) === 0 && (await findById(deps, accountId));
  const status = member.status === 'deactivated' ? member.status : ('invited' as const);
  const changes: Change[] = [
    precondition(database, notExists(signedIn)),
    ...(await requireSuccessor(deps, member)),
    orm.update(members).set({ accountId: null, status, leftInvited: true }).where(isThem),
    ...(user ? accountErasure(deps, author, user) : []),
  ];
  return { status, changes };
}

/** The changes that replace or remove the address of someone who has never logged in with it. */
export async function replaceAddress(
  deps: Deps,
  author: Author,
  member: Member,
  { email, role }: Pick<Member, 'email' | 'role'>,
  { mayShare }: { mayShare: boolean },
): Promise<Change[]> {
  const released = member.accountId
    ? await releaseAccount(deps, author, member, member.accountId)
    : undefined;
  const status = released?.status ?? member.status;
  if (!email && needsMfa(role)) {
    throw new ApiError(
      'INVALID_REQUEST',
      'email: An admin or a viewer needs an address to log in.',
    );
  }
  if (email && status === 'invited' && !isInvitable(email)) {
    throw new ApiError('INVALID_REQUEST', 'email: No invitation can be sent to this address.');
  }
  return [
    ...(email && !mayShare ? await requireFreeAddress(deps, member, email) : []),
    ...(released?.changes ?? []),
    ...(await addressChanges(deps, member.organisationId, [
      { member: { ...member, status }, email },
    ])),
  ];
}
