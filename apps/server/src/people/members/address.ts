import { WEEK_MS } from '@cybershield/core';
import { and, eq, inArray, isNull, ne, notExists, sql } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { forgetAddresses } from '../accounts/forget-addresses';
import { invite, isInvitable } from '../invitations/send';
import { invitations } from '../invitations/tables';
import { requireOrganisation } from '../organisations/operations';
import { members, type Member } from './tables';

/** Whether the row of `members` at hand has logged in with its address, which is then theirs to change. */
export const hasSignedIn = sql`exists (select 1 from accounts
  where accounts.id = members.account_id and accounts.last_sign_in_at is not null)`;

/** Also set with a new account, since a proposal's link works only for the old one. */
export const NO_PROPOSAL = { proposedEmail: null, proposedAt: null };

/** The address that a member can still confirm, if any. */
export function openProposal({ clock }: Deps, member: Member): string | null {
  const isOpen = member.accountId !== null && (member.proposedAt ?? 0) + WEEK_MS > clock();
  return isOpen ? member.proposedEmail : null;
}

const WHAT_TO_DO: Record<Member['status'], string> = {
  invited: 'has already been invited. To send the link again, use Send Verification Link.',
  active: 'is already a member. Find them under Manage Users.',
  deactivated: 'belongs to a deactivated member. Reactivate them under Manage Users.',
};

/** The other members of their organisation who have this address. */
export const othersAt = (
  { database }: Deps,
  { id = '', organisationId }: { id?: string; organisationId: string },
  email: string,
) =>
  database.orm
    .select()
    .from(members)
    .where(
      and(eq(members.organisationId, organisationId), eq(members.email, email), ne(members.id, id)),
    );

/** Refuses an address that a colleague has. The changes returned keep it free until the commit. */
export async function requireFreeAddress(
  deps: Deps,
  member: { id?: string; organisationId: string },
  email: string,
): Promise<Change[]> {
  const twin = await othersAt(deps, member, email).get();
  if (twin) throw new ApiError('EMAIL_TAKEN', `${email} ${WHAT_TO_DO[twin.status]}`);
  return [precondition(deps.database, notExists(othersAt(deps, member, email)))];
}

export interface NewAddress {
  member: Pick<Member, 'id' | 'name' | 'givenName' | 'email' | 'status'>;
  email: string | null;
}

/**
 * The changes that give members of one organisation, who have no account, another address or none. Their
 * older links die, and anyone who was invited is invited again. `invitesNewcomers` also invites those who
 * had no address. The caller audits it, and raises `membersUpdated`.
 */
export async function addressChanges(
  deps: Deps,
  organisationId: string,
  asked: NewAddress[],
  { invitesNewcomers = false } = {},
): Promise<Change[]> {
  if (asked.length === 0) return [];
  const { database } = deps;
  const { orm } = database;
  const ids = asked.map(({ member }) => member.id);
  const haveNoAccount = and(inArray(members.id, ids), isNull(members.accountId));
  const areOpen = and(inArray(invitations.memberId, ids), isNull(invitations.usedAt));
  const open = await orm
    .select()
    .from(invitations)
    .where(areOpen)
    .orderBy(sql`rowid`);
  const passwordHashes = new Map(open.map((each) => [each.memberId, each.passwordHash]));
  const home = await requireOrganisation(deps, organisationId);
  const addresses = JSON.stringify(asked.map(({ member, email }) => [member.id, email]));
  const email = sql`address.value ->> 1`;
  return [
    precondition(database, sql`${orm.$count(members, haveNoAccount)} = ${ids.length}`),
    orm.delete(invitations).where(areOpen),
    forgetAddresses(
      deps,
      asked.map(({ member }) => member),
    ),
    orm
      .update(members)
      .set({
        email,
        // Nobody can be invited without an address.
        status: sql`iif(${email} is null and ${members.status} = 'invited', 'active', ${members.status})`,
        leftInvited: sql`${members.leftInvited} and ${email} is not null`,
      })
      .from(sql`json_each(${addresses}) as address`)
      .where(eq(members.id, sql`address.value ->> 0`)),
    ...asked.flatMap(({ member, email }) => {
      const isNewcomer = member.status === 'active' && member.email === null;
      const isWanted = member.status === 'invited' || (invitesNewcomers && isNewcomer);
      if (!isWanted || !isInvitable(email)) return [];
      const hash = passwordHashes.get(member.id) ?? null;
      return invite(deps, { ...member, email }, home.name, hash, `invitations:${organisationId}`);
    }),
  ];
}
