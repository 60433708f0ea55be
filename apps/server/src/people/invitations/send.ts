import { randomUUID } from 'node:crypto';
import { accountEmailSchema, splitName, WEEK_MS } from '@cybershield/core';
import { and, desc, eq, isNull, ne, sql } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { defineLimit } from '../../platform/limits/limit';
import { queueMail, type QueuedMail } from '../../platform/mail/queue-mail';
import { aboutMember, findMember, requireActive } from '../members/find';
import { members, type Member } from '../members/tables';
import { requireOrganisation } from '../organisations/operations';
import { organisations } from '../organisations/tables';
import type { BulkLane } from '../../platform/outbox/lanes';
import { defineSeal } from '../tokens/seal';
import { invitations } from './tables';
import { isAtWork } from '../absences/away';
import { readToday } from '../calendar/today';

export const INVITATION_MS = WEEK_MS;
export const invitationSeal = defineSeal<string>('link.invitation');
const resends = defineLimit({ name: 'invitation', minutes: 60, perPerson: 5 });

type Invitee = Pick<Member, 'id' | 'name' | 'givenName'> & { email: string };

export const invitationEmail = (firstName: string, organisationName: string, url: string) => ({
  subject: `${organisationName} has invited you to security training`,
  heading: 'You have been invited',
  paragraphs: [
    `Hello ${firstName},`,
    `${organisationName} has set up security awareness training for you. Accept the invitation to verify your email address and get your own sign-in.`,
  ],
  action: { label: 'Accept the invitation', url },
  note: 'The link works once, for 7 days. If you were not expecting it, ignore this email.',
});

/** A link to join, and the change that makes it work. */
export function invitationLink(
  { database, settings, clock }: Deps,
  memberId: string,
  passwordHash: string | null,
) {
  const id = randomUUID();
  const row = { id, memberId, passwordHash, expiresAt: clock() + INVITATION_MS };
  return {
    url: `${settings.baseUrl}/invitation?token=${invitationSeal.seal(settings.secretKey, id)}`,
    change: database.orm.insert(invitations).values(row),
  };
}

/** The invitation whose link an e-mail carries, if it carries one. */
export function invitationIdIn(
  { settings }: Deps,
  { letter: { action } }: QueuedMail,
): string | null {
  const token = action && URL.parse(action.url)?.searchParams.get('token');
  return token ? invitationSeal.open(settings.secretKey, token) : null;
}

export const isInvitable = (email: string | null): email is string =>
  accountEmailSchema.safeParse(email).success;

/**
 * The changes that e-mail someone a link to join. Unless they asked for it, it waits until they have
 * started and are not away.
 */
export function invite(
  deps: Deps,
  member: Invitee & { hasAsked?: boolean },
  organisationName: string,
  passwordHash: string | null,
  bulkLane?: BulkLane,
): Change[] {
  const { id: memberId, name, email, hasAsked } = member;
  const { url, change } = invitationLink(deps, memberId, passwordHash);
  const firstName = member.givenName ?? splitName(name).firstName;
  const content = {
    ...invitationEmail(firstName, organisationName, url),
    ...(!hasAsked && { waitsForWork: true as const }),
  };
  return [change, queueMail(deps, { memberId, name, email }, content, bulkLane)];
}

/** The latest invitation to an address that could still be accepted, or sent again. */
export function findOpenInvitation({ database }: Deps, email: string, memberId?: string) {
  return database.orm
    .select({
      member: members,
      organisationName: organisations.name,
      passwordHash: invitations.passwordHash,
    })
    .from(invitations)
    .innerJoin(members, eq(members.id, invitations.memberId))
    .innerJoin(organisations, eq(organisations.id, members.organisationId))
    .where(
      and(
        eq(members.email, email),
        memberId === undefined ? undefined : eq(members.id, memberId),
        ne(members.status, 'deactivated'),
        isNull(members.accountId),
        isNull(invitations.usedAt),
      ),
    )
    .orderBy(desc(sql`${invitations}.rowid`))
    .get();
}

/** For someone who asks for a new link themselves. It keeps their temporary password. */
export async function repeatInvitation(deps: Deps, email: string): Promise<Change[]> {
  const open = await findOpenInvitation(deps, email);
  if (!open) return [];
  return invite(
    deps,
    { ...open.member, email, hasAsked: true },
    open.organisationName,
    open.passwordHash,
  );
}

/** Invites a member who has no sign-in yet, whether or not they have been invited before. It returns a note if that must wait. */
export async function inviteMember(deps: Deps, author: Author, member: Member, isBulk = false) {
  const { email, accountId, organisationId } = requireActive(member);
  if (accountId) throw new ApiError('ALREADY_MEMBER', 'They are already verified, and can log in.');
  if (!isInvitable(email)) {
    throw new ApiError('INVALID_REQUEST', 'They have no email address that a link can be sent to.');
  }
  await resends.take(deps, author, member.id, aboutMember(member));
  const { name } = await requireOrganisation(deps, organisationId);
  const passwordHash = (await findOpenInvitation(deps, email, member.id))?.passwordHash ?? null;
  const bulkLane = isBulk ? (`invitations:${organisationId}` as const) : undefined;
  await deps.database.write([
    ...invite(deps, { ...member, email }, name, passwordHash, bulkLane),
    auditEvent(deps, author, { type: 'member.invited', ...aboutMember(member) }),
  ]);
  const isHere = await findMember(deps, member.id, isAtWork(await readToday(deps, organisationId)));
  return isHere ? undefined : 'Their link will be sent when they start or return.';
}

/** Withdraws a member's open invitations. */
export const withdrawInvitations = ({ database }: Deps, memberId: string): Change =>
  database.orm
    .delete(invitations)
    .where(and(eq(invitations.memberId, memberId), isNull(invitations.usedAt)));

/** Whose link this is, even if it has been used or has expired. */
export async function organisationInviting({ database, settings }: Deps, token: string) {
  const id = invitationSeal.open(settings.secretKey, token);
  if (!id) return undefined;
  const found = await database.orm
    .select({ organisationId: members.organisationId })
    .from(invitations)
    .innerJoin(members, eq(members.id, invitations.memberId))
    .where(eq(invitations.id, id))
    .get();
  return found?.organisationId;
}
