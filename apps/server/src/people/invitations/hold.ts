import { and, eq, inArray, isNotNull, isNull, ne, sql } from 'drizzle-orm';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import type { QueuedMail } from '../../platform/mail/queue-mail';
import { throttleCommits } from '../../platform/threads/yielding';
import { isAtWork } from '../absences/away';
import { readToday } from '../calendar/today';
import { findMember } from '../members/find';
import { members } from '../members/tables';
import { isEntitled, readEntitlement } from '../organisations/entitlement';
import { requireOrganisation } from '../organisations/operations';
import { invitationIdIn, invite } from './send';
import { invitations } from './tables';

const PER_COMMIT = 200;

/** Whether to drop an invitation's e-mail, because its link has died or because it is now held back. */
export async function withholdInvitation(deps: Deps, mail: QueuedMail): Promise<boolean> {
  const { orm, write } = deps.database;
  const id = invitationIdIn(deps, mail);
  if (!id) return false;
  const invitation = await orm.select().from(invitations).where(eq(invitations.id, id)).get();
  const member = invitation && (await findMember(deps, invitation.memberId));
  if (!member) return true;
  // A leaver's is held too, so that it goes if they are reactivated.
  if (member.status !== 'deactivated') {
    if (!mail.letter.waitsForWork) return false;
    const today = await readToday(deps, member.organisationId);
    if (await findMember(deps, member.id, isAtWork(today))) return false;
  }
  // However often they were invited meanwhile, they get one e-mail.
  await write([
    orm
      .update(invitations)
      .set({ heldAt: sql`iif(${invitations.id} = ${id}, ${deps.clock()}, null)` })
      .where(eq(invitations.memberId, member.id)),
  ]);
  return true;
}

const isHeld = and(
  isNotNull(invitations.heldAt),
  isNull(invitations.usedAt),
  isNull(members.accountId),
  ne(members.status, 'deactivated'),
);

/** Gives how many it sent. */
async function releaseBatch(deps: Deps, organisationId: string) {
  const { database } = deps;
  const { orm } = database;
  const today = await readToday(deps, organisationId);
  const ready = await orm
    .select({ invitation: invitations, member: members })
    .from(invitations)
    .crossJoin(members)
    .where(
      and(
        eq(members.id, invitations.memberId),
        eq(members.organisationId, organisationId),
        isHeld,
        isAtWork(today),
      ),
    )
    .limit(PER_COMMIT);
  if (ready.length === 0) return 0;
  const { name } = await requireOrganisation(deps, organisationId);
  const theirs = inArray(
    invitations.id,
    ready.map(({ invitation }) => invitation.id),
  );
  await database.write([
    precondition(database, sql`${orm.$count(invitations, theirs)} = ${ready.length}`),
    orm.delete(invitations).where(theirs),
    ...ready.flatMap(({ invitation, member: { email, ...member } }) =>
      email
        ? invite(
            deps,
            { ...member, email },
            name,
            invitation.passwordHash,
            `invitations:${organisationId}`,
          )
        : [],
    ),
  ]);
  return ready.length;
}

/** Sends the invitations that were held back for people who have now started, returned or been reactivated. */
export async function releaseInvitations(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const waiting = await deps.database.orm
    .selectDistinct({ organisationId: members.organisationId })
    .from(invitations)
    // A cross join makes SQLite start from the few that are held.
    .crossJoin(members)
    .where(and(eq(members.id, invitations.memberId), isHeld));
  for (const { organisationId } of waiting) {
    if (!isEntitled(await readEntitlement(deps.database, organisationId), deps.clock())) continue;
    let count = PER_COMMIT;
    while (count === PER_COMMIT && !stopping?.aborted) {
      count = await throttleCommits(deps, () =>
        retryOnConflict(() => releaseBatch(deps, organisationId)),
      );
    }
  }
}
