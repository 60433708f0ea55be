import { and, eq, exists, ne, notExists } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { eventChanges } from '../../platform/events';
import { ApiError } from '../../platform/http/api-error';
import { defineLimit } from '../../platform/limits/limit';
import { queueMail } from '../../platform/mail/queue-mail';
import { keyedHash } from '../../platform/secrets/cipher';
import { NO_PROPOSAL, openProposal, othersAt, requireFreeAddress } from '../members/address';
import { membersUpdated } from '../members/events';
import { aboutMember, findMember, requireActive, unchanged } from '../members/find';
import { members, type Member } from '../members/tables';
import { requireOrganisation } from '../organisations/operations';
import type { SessionActor } from '../sessions/actor';
import { defineSeal } from '../tokens/seal';
import { discardUnverified, isUnclaimed, updateAccount } from './create';
import { addressChangedEmail, addressProposalEmail, mailAccount } from './emails';
import { aboutAccount, findByEmail } from './find';
import { expireLinks, linkRefusal } from './links';
import { accounts } from './tables';

const proposals = defineLimit({ name: 'address-proposal', minutes: 60, perPerson: 5 });
const seal = defineSeal<{ memberId: string; proposal: string }>('link.address');

/** Ties a link to one proposal for one account, without showing the address. */
const digestOf = ({ settings }: Deps, { accountId, proposedEmail, proposedAt }: Member) =>
  keyedHash(settings.secretKey, 'address', JSON.stringify([accountId, proposedEmail, proposedAt]));

/**
 * E-mails a link to the new address, in place of any earlier one. Nothing else changes, and it never
 * says whether the address has an account.
 */
export async function proposeAddress(deps: Deps, author: Author, member: Member, email: string) {
  const { database, settings } = deps;
  const { id: memberId, accountId, name } = requireActive(member);
  if (!accountId) {
    const fix = 'Change it under Edit details.';
    throw new ApiError('INVALID_REQUEST', `${name} does not log in with their address. ${fix}`);
  }
  if (email === member.email) {
    throw new ApiError('EMAIL_TAKEN', 'That is the current address. Enter a different one.');
  }
  const isOwn = author.id === accountId;
  // Only an admin may learn that a colleague has it.
  if (!isOwn) await requireFreeAddress(deps, member, email);
  await proposals.take(deps, author, memberId, aboutMember(member));

  const proposed = { proposedEmail: email, proposedAt: deps.clock() };
  const proposal = digestOf(deps, { ...member, ...proposed });
  const url = `${settings.baseUrl}/confirm-address?token=${seal.seal(settings.secretKey, { memberId, proposal })}`;
  const proposer = isOwn ? null : (await requireOrganisation(deps, member.organisationId)).name;
  await database.write([
    unchanged(deps, member),
    database.orm.update(members).set(proposed).where(eq(members.id, memberId)),
    queueMail(deps, { memberId, accountId, name, email }, addressProposalEmail(url, proposer)),
    auditEvent(deps, author, { type: 'address.proposed', ...aboutMember(member) }),
  ]);
}

export async function withdrawProposal(deps: Deps, author: Author, member: Member): Promise<void> {
  if (member.proposedEmail === null) return;
  const { orm, write } = deps.database;
  await write([
    orm.update(members).set(NO_PROPOSAL).where(eq(members.id, member.id)),
    auditEvent(deps, author, { type: 'address.withdrawn', ...aboutMember(member) }),
  ]);
}

/** Finds what a link proposes to the caller, changing nothing. */
export async function requireProposal(deps: Deps, actor: SessionActor, token: string) {
  const link = seal.open(deps.settings.secretKey, token);
  if (!link) throw linkRefusal('LINK_INVALID');
  if (link.memberId !== actor.member?.id) {
    const message = 'This link is for another account. Log out, then open it again.';
    throw new ApiError('LINK_INVALID', message);
  }
  const member = await findMember(deps, link.memberId, eq(members.accountId, actor.id));
  const email = member && openProposal(deps, member);
  if (!email || digestOf(deps, member) !== link.proposal) {
    throw new ApiError('LINK_EXPIRED', 'This link has expired, or has been used or withdrawn.');
  }
  return { member, email };
}

/** It takes both the account's session and the new mailbox's link, so neither alone moves an account. */
export function confirmAddress(deps: Deps, actor: SessionActor, token: string): Promise<void> {
  const { database } = deps;
  const { orm } = database;
  return retryOnConflict(async () => {
    const { member, email } = await requireProposal(deps, actor, token);
    const existing = (await findByEmail(deps, email))?.account;
    // The link shows that the mailbox is theirs, so they may now be told.
    if ((existing && !isUnclaimed(existing)) || (await othersAt(deps, member, email).get())) {
      const fix = 'Use another address, or ask your administrator.';
      throw new ApiError('EMAIL_TAKEN', `${email} already belongs to another account. ${fix}`);
    }
    const isThem = eq(members.id, member.id);
    const stillProposed = and(isThem, eq(members.proposedEmail, email));
    const isTaken = and(eq(accounts.email, email), ne(accounts.id, actor.id));
    const about = aboutAccount({ account: { ...actor.account, email }, member });
    await database.write([
      unchanged(deps, member),
      precondition(database, exists(orm.select().from(members).where(stillProposed))),
      precondition(database, notExists(othersAt(deps, member, email))),
      ...(existing ? [discardUnverified(deps, existing)] : []),
      precondition(database, notExists(orm.select().from(accounts).where(isTaken))),
      updateAccount(deps, actor.id, { email }),
      orm
        .update(members)
        .set({ email, ...NO_PROPOSAL })
        .where(isThem),
      expireLinks(deps, actor.id),
      mailAccount(deps, actor.account, addressChangedEmail(email)),
      auditEvent(deps, actor, { type: 'address.changed', ...about }),
      ...(await eventChanges(deps, membersUpdated, [member])),
    ]);
  });
}
