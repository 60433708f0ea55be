import { and, eq, inArray, isNotNull, or, notExists, sql } from 'drizzle-orm';
import { auditEventEach, type Author } from '../../platform/audit/record';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { hasCard } from '../cards/holders';
import { endCardSessions } from '../cards/lifecycle';
import { endSessions } from '../sessions/manage';
import { moveTeamsUp, restoreTeams, whyNotRestored } from '../teams/handover';
import { eventChanges } from '../../platform/events';
import { findMember, unchanged } from './find';
import { requireSuccessor } from './last-admin';
import { requireFreeSeat, seatsSuffice } from './seats';
import { members, type Member } from './tables';
import { membersDeactivated, membersMoved, membersReactivated } from './events';
import { readToday } from '../calendar/today';

/** The changes that end members' access and free their seats. Their training records stay. */
export async function leaverChanges(
  deps: Deps,
  author: Author,
  organisationId: string,
  leavers: Member[],
): Promise<Change[]> {
  const ids = leavers.map(({ id }) => id);
  return [
    deps.database.orm
      .update(members)
      .set({
        status: 'deactivated',
        leftInvited: sql`${members.status} = 'invited'`,
        leftAt: deps.clock(),
        proposedEmail: null,
        proposedAt: null,
      })
      .where(inArray(members.id, ids)),
    ...(await moveTeamsUp(deps, ids, 'for now')),
    ...leavers.flatMap(({ accountId }) => (accountId ? endSessions(deps, accountId) : [])),
    endCardSessions(deps, ids),
    auditEventEach(deps, author, { type: 'member.deactivated', organisationId }, ids),
    ...(await eventChanges(deps, membersDeactivated, leavers)),
  ];
}

export async function deactivateMember(deps: Deps, author: Author, member: Member): Promise<void> {
  if (member.status === 'deactivated') return;
  await deps.database.write([
    unchanged(deps, member),
    ...(await requireSuccessor(deps, member)),
    ...(await leaverChanges(deps, author, member.organisationId, [member])),
  ]);
}

/** An account has one active membership, and may have found another meanwhile. */
async function accountsToRestore({ database }: Deps, returners: Member[]) {
  const activeWith = (accountIds: string[]) =>
    database.orm
      .select({ accountId: members.accountId })
      .from(members)
      .where(and(inArray(members.accountId, accountIds), eq(members.status, 'active')));
  const byAccount = new Map(
    returners.flatMap(({ id, accountId }) => (accountId ? [[accountId, id]] : [])),
  );
  for (const { accountId } of await activeWith([...byAccount.keys()]))
    byAccount.delete(accountId ?? '');
  const guard = precondition(database, notExists(activeWith([...byAccount.keys()])));
  return { memberIds: [...byAccount.values()], guard };
}

/**
 * The changes that put deactivated members back as they were: their sign-in or invitation, their team
 * and their due dates. They conflict if the seats do not suffice, so check those first.
 */
export async function returnerChanges(
  deps: Deps,
  author: Author,
  organisationId: string,
  returners: Member[],
): Promise<Change[]> {
  const { database } = deps;
  const ids = returners.map(({ id }) => id);
  const managerIds = returners.filter(({ role }) => role !== 'employee').map(({ id }) => id);
  const areAway = and(inArray(members.id, ids), eq(members.status, 'deactivated'));
  const accounts = await accountsToRestore(deps, returners);
  const keepsAccount = inArray(members.id, accounts.memberIds);
  const today = await readToday(deps, organisationId);
  const hadEnded = returners.filter(({ endsOn }) => endsOn !== null && endsOn < today);
  return [
    precondition(database, sql`${database.orm.$count(members, areAway)} = ${ids.length}`),
    accounts.guard,
    ...(await restoreTeams(deps, managerIds)),
    database.orm
      .update(members)
      .set({
        status: sql`iif(${members.leftInvited}, 'invited', 'active')`,
        accountId: sql`iif(${keepsAccount}, ${members.accountId}, null)`,
        leftAt: null,
        erasesOn: null,
        // An end date that has passed would deactivate them again.
        endsOn: sql`iif(${members.endsOn} < ${today}, null, ${members.endsOn})`,
        // They may have changed their address while they worked elsewhere.
        email: sql`coalesce((select email from accounts where accounts.id = members.account_id and ${keepsAccount}), members.email)`,
      })
      .where(areAway),
    seatsSuffice(database, organisationId),
    auditEventEach(deps, author, { type: 'member.reactivated', organisationId }, ids),
    ...(hadEnded.length > 0 ? await eventChanges(deps, membersMoved, hadEnded) : []),
    ...(await eventChanges(deps, membersReactivated, returners)),
  ];
}

async function signInNote(deps: Deps, returner: Member) {
  if (returner.leftInvited) {
    return 'They have yet to accept their invitation. If it is over 7 days old, send a verification link.';
  }
  if (await findMember(deps, returner.id, or(isNotNull(members.accountId), hasCard))) return;
  return returner.email
    ? 'To log in on this site, they need a verification link.'
    : 'To sign in on this site, they need a sign-in card.';
}

/** Restores access, taking a seat. It returns a note if they lack a way to sign in, or some of their team. */
export async function reactivateMember(deps: Deps, author: Author, member: Member) {
  if (member.status !== 'deactivated') return undefined;
  if (member.trains) await requireFreeSeat(deps.database, member.organisationId, member.role);
  const teamNote = await whyNotRestored(deps, member.id);
  await deps.database.write([
    unchanged(deps, member),
    ...(await returnerChanges(deps, author, member.organisationId, [member])),
  ]);
  return [teamNote, await signInNote(deps, member)].filter(Boolean).join(' ') || undefined;
}
