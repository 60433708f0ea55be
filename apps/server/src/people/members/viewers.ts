import { eq, sql } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { eventChanges } from '../../platform/events';
import { ApiError } from '../../platform/http/api-error';
import { membersMoved, membersUpdated } from './events';
import { aboutMember, unchanged } from './find';
import { requireFreeSeat, seatsAllow } from './seats';
import { members, type Member } from './tables';

/** The changes that start or stop someone's training, which takes or frees their seat. Their record stays. */
export async function trainingChanges(
  deps: Deps,
  member: Member,
  trains: boolean,
): Promise<Change[]> {
  if (member.trains === trains) return [];
  const { database } = deps;
  const takesSeat = trains && member.status !== 'deactivated';
  if (takesSeat) await requireFreeSeat(database, member.organisationId, member.role);
  return [
    ...(takesSeat ? [seatsAllow(database, member.organisationId, sql`1`)] : []),
    database.orm.update(members).set({ trains }).where(eq(members.id, member.id)),
    ...(await eventChanges(deps, membersMoved, [member])),
  ];
}

export async function setTraining(deps: Deps, author: Author, member: Member, trains: boolean) {
  if (member.role !== 'viewer') {
    throw new ApiError('INVALID_REQUEST', 'Only a viewer can be left out of training.');
  }
  if (member.trains === trains) return;
  const type = trains ? 'viewer.training-started' : 'viewer.training-stopped';
  await deps.database.write([
    unchanged(deps, member),
    ...(await trainingChanges(deps, member, trains)),
    auditEvent(deps, author, { type, ...aboutMember(member) }),
    ...(await eventChanges(deps, membersUpdated, [member])),
  ]);
}
