import { splitName } from '@cybershield/core';
import { and, eq, exists, isNull, notExists } from 'drizzle-orm';
import { discardUnverified, hashPassword, newAccount } from '../accounts/create';
import { findByEmail } from '../accounts/find';
import { linkRefusal } from '../accounts/links';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { NO_PROPOSAL } from '../members/address';
import { aboutMember, unchanged } from '../members/find';
import { members } from '../members/tables';
import { organisations } from '../organisations/tables';
import { eventChanges } from '../../platform/events';
import { membersUpdated } from '../members/events';
import { invitationSeal } from './send';
import { invitations } from './tables';

/** Finds what a link offers, changing nothing. */
export async function requireInvitation(deps: Deps, token: string) {
  const id = invitationSeal.open(deps.settings.secretKey, token);
  if (!id) throw linkRefusal('LINK_INVALID');
  const found = await deps.database.orm
    .select({ invitation: invitations, member: members, organisationName: organisations.name })
    .from(invitations)
    .innerJoin(members, eq(members.id, invitations.memberId))
    .innerJoin(organisations, eq(organisations.id, members.organisationId))
    .where(eq(invitations.id, id))
    .get();
  if (found?.invitation.usedAt) throw linkRefusal('LINK_USED');
  // A leaver's link is kept, and works again if they are reactivated in time.
  const hasLeft = found?.member.status === 'deactivated';
  if (!found?.member.email || hasLeft || found.invitation.expiresAt <= deps.clock()) {
    throw linkRefusal('LINK_EXPIRED');
  }
  const { email } = found.member;
  const user = await findByEmail(deps, email);
  const offered = found.invitation.passwordHash ? 'temporary' : 'new';
  const password = user?.account.emailVerified ? 'existing' : offered;
  return { ...found, email, user, password } as const;
}

type Offer = Awaited<ReturnType<typeof requireInvitation>>;

/** The account that the member will sign in with. Only a verified one is kept as it is. */
async function accountFor(deps: Deps, offer: Offer, password: string | undefined) {
  const { user, member, email, invitation } = offer;
  if (user?.account.emailVerified) {
    if (!user.member) return { accountId: user.account.id, changes: [] as Change[] };
    const fix = 'Ask its administrator to deactivate you there, then open this link again.';
    throw new ApiError('ALREADY_MEMBER', `You already belong to an organisation. ${fix}`);
  }
  const hash = invitation.passwordHash ?? (password && (await hashPassword(deps, password)));
  if (!hash) throw new ApiError('INVALID_REQUEST', 'password: Choose a password.');
  const { givenName: firstName, familyName: lastName } = member;
  const names = firstName && lastName ? { firstName, lastName } : splitName(member.name);
  const mustResetPassword = offer.password === 'temporary';
  const details = { ...names, email, emailVerified: true, mustResetPassword };
  const { account, changes } = newAccount(deps, details, hash);
  const discarded = user ? [discardUnverified(deps, user.account)] : [];
  return { accountId: account.id, changes: [...discarded, ...changes] };
}

export function acceptInvitation(deps: Deps, visitor: Author, token: string, password?: string) {
  const { database, clock } = deps;
  const { orm } = database;
  return retryOnConflict(async () => {
    const offer = await requireInvitation(deps, token);
    const { member, invitation } = offer;
    const { accountId, changes } = await accountFor(deps, offer, password);
    const isOpen = and(eq(invitations.id, invitation.id), isNull(invitations.usedAt));
    const isMember = and(eq(members.accountId, accountId), eq(members.status, 'active'));
    await database.write([
      unchanged(deps, member),
      precondition(database, exists(orm.select().from(invitations).where(isOpen))),
      precondition(database, notExists(orm.select().from(members).where(isMember))),
      ...changes,
      orm
        .update(invitations)
        .set({ usedAt: clock(), passwordHash: null })
        .where(eq(invitations.memberId, member.id)),
      orm
        .update(members)
        .set({ accountId, status: 'active', ...NO_PROPOSAL })
        .where(eq(members.id, member.id)),
      auditEvent(deps, visitor, { type: 'invitation.accepted', ...aboutMember(member) }),
      ...(await eventChanges(deps, membersUpdated, [member])),
    ]);
  });
}
