import { seesEveryone, UNNAMED } from '@cybershield/core';
import { and, eq } from 'drizzle-orm';
import { mergeRequirements } from '../../programme/assignments/merge-requirements';
import { mergeAbsences } from '../../people/absences/merge';
import { auditEvent } from '../../platform/audit/record';
import { auditEvents } from '../../platform/audit/tables';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { forgetAddresses } from '../../people/accounts/forget-addresses';
import type { Day } from '../../people/calendar/calendar';
import { readToday } from '../../people/calendar/today';
import { mergeCards } from '../../people/cards/lifecycle';
import { withdrawInvitations } from '../../people/invitations/send';
import { mergeProgress } from '../../learning/progress/merge-progress';
import { mergeAttempts } from '../../integrations/scorm/attempts';
import type { MemberActor } from '../../people/sessions/guards';
import { endSessions } from '../../people/sessions/manage';
import { joinTeams } from '../../people/teams/handover';
import { NO_PROPOSAL } from '../../people/members/address';
import {
  aboutMember,
  findMember,
  noSuchMember,
  unchanged,
  withLatest,
} from '../../people/members/find';
import { idsOf } from '../../people/members/identities';
import { requireSuccessor } from '../../people/members/last-admin';
import { inOrganisation } from '../../people/members/scope';
import { members, type Member } from '../../people/members/tables';
import { gradeChanges } from '../../integrations/lti/grades/queue';
import { memberMerged } from '../../people/members/events';
import { eventChanges } from '../../platform/events';
import { moveRows } from './merge-rows';
import { withLabelKeys } from '../../people/members/labels';
import { areDatesInOrder } from '../../people/members/rules';

const RANKS: Member['role'][] = ['employee', 'manager', 'viewer', 'admin', 'quinl'];

/** The ids of those merged into a member, under which the audit log still holds their events. */
export async function formerIds({ database: { orm } }: Deps, memberId: string): Promise<string[]> {
  const merges = await orm
    .select({ details: auditEvents.details })
    .from(auditEvents)
    .where(and(eq(auditEvents.subjectId, memberId), eq(auditEvents.type, 'member.merged')));
  return merges.flatMap(({ details }) => details.formerIds as string[]);
}

/** A merge must never be a way to take a role away, or to bring a leaver back. */
function requireMergeable(actor: MemberActor, kept: Member, duplicate: Member): void {
  const refuse = (why: string) => new ApiError('MERGE_REFUSED', why);
  if (kept.id === duplicate.id) throw refuse('Choose two different members.');
  if (duplicate.id === actor.member.id)
    throw refuse('Keep your own record, and merge the other into it.');
  if (RANKS.indexOf(duplicate.role) > RANKS.indexOf(kept.role)) {
    throw refuse(`Keep the ${duplicate.role}'s record, and merge the other into it.`);
  }
  if (kept.status === 'deactivated' && duplicate.status !== 'deactivated') {
    throw refuse('Keep the active record, and merge the deactivated one into it.');
  }
}

function datesOf(kept: Member, duplicate: Member, today: Day) {
  // Two leavers are kept for as long as the later would have been.
  if (kept.leftAt !== null && (duplicate.leftAt ?? 0) > kept.leftAt) {
    return { leftAt: duplicate.leftAt, erasesOn: null };
  }
  // One that is not yet past would put off what is already asked of the kept member.
  const hasStarted = (duplicate.startsOn ?? '') < today;
  const startsOn = kept.startsOn ?? (hasStarted ? duplicate.startsOn : null);
  const dates = { startsOn, endsOn: kept.endsOn ?? duplicate.endsOn };
  // A deactivated record's dates are those of a job that has ended.
  return duplicate.status !== 'deactivated' && areDatesInOrder(dates) ? dates : {};
}

/** The kept member's own details win, and the duplicate's fill the gaps. */
function detailsOf(kept: Member, duplicate: Member, today: Day) {
  // An admin's or a viewer's sign-in comes only from their own invitation.
  const takesAccount =
    !kept.accountId &&
    duplicate.accountId !== null &&
    duplicate.status === 'active' &&
    !seesEveryone(kept.role);
  const { name, givenName, familyName, accountId, email } = duplicate;
  return {
    ...(kept.name === UNNAMED && { name, givenName, familyName }),
    email: kept.email ?? email,
    // A viewer takes over the seat of a duplicate who was training.
    trains: kept.trains || (duplicate.trains && duplicate.status !== 'deactivated'),
    ...withLabelKeys({
      department: kept.department ?? duplicate.department,
      jobTitle: kept.jobTitle ?? duplicate.jobTitle,
      location: kept.location ?? duplicate.location,
    }),
    language: kept.language ?? duplicate.language,
    ...datesOf(kept, duplicate, today),
    staffNumber: kept.staffNumber ?? duplicate.staffNumber,
    ...(takesAccount && ({ accountId, email, status: 'active', ...NO_PROPOSAL } as const)),
  };
}

/** Makes one person of two members. The duplicate goes, and with them their seat. */
export function mergeMembers(deps: Deps, actor: MemberActor, keptId: string, duplicateId: string) {
  const { orm, write } = deps.database;
  return withLatest(deps, keptId, inOrganisation(actor), async (kept) => {
    const duplicate = await findMember(deps, duplicateId, inOrganisation(actor));
    if (!duplicate) throw noSuchMember();
    requireMergeable(actor, kept, duplicate);
    const details = detailsOf(kept, duplicate, await readToday(deps, kept.organisationId));
    const leavesAccount = duplicate.accountId !== null && !('accountId' in details);
    const former = [duplicateId, ...(await formerIds(deps, duplicateId))];
    if (leavesAccount) former.push(duplicate.accountId ?? '');
    const progress = await mergeProgress(deps, actor, { ...kept, ...details }, duplicateId);

    await write([
      unchanged(deps, kept),
      unchanged(deps, duplicate),
      ...(await requireSuccessor(deps, duplicate)),
      ...(await mergeAbsences(deps, kept, duplicate)),
      ...mergeAttempts(deps, keptId, duplicateId),
      ...mergeCards(deps, kept, duplicate),
      ...progress.changes,
      ...(await gradeChanges(deps, [keptId, duplicateId], progress.records)),
      ...moveRows(deps, keptId, duplicateId),
      ...(await joinTeams(deps, kept, duplicate)),
      ...(await mergeRequirements(
        deps,
        { ...kept, ...details },
        duplicateId,
        progress.isOvertaken,
      )),
      orm.delete(members).where(eq(members.id, duplicateId)),
      orm.update(members).set(details).where(eq(members.id, keptId)),
      forgetAddresses(
        deps,
        [kept, duplicate].filter(({ email }) => email !== details.email),
      ),
      ...('accountId' in details ? [withdrawInvitations(deps, keptId)] : []),
      ...(leavesAccount && duplicate.status === 'active'
        ? [endSessions(deps, duplicate.accountId ?? '')]
        : []),
      auditEvent(deps, actor, {
        type: 'member.merged',
        ...aboutMember(kept),
        details: { formerIds: former },
      }),
      ...(await eventChanges(deps, memberMerged, {
        kept,
        duplicate: await idsOf(deps, duplicateId),
      })),
    ]);
  });
}
