import { and, eq, exists, or, sql } from 'drizzle-orm';
import { auditEventEach } from '../../platform/audit/record';
import { insertMany } from '../../platform/db/insert-many';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import { eventChanges } from '../../platform/events';
import { forgetAddresses } from '../../people/accounts/forget-addresses';
import { memberErased } from '../../people/members/events';
import { leaverChanges, returnerChanges } from '../../people/members/status';
import { members } from '../../people/members/tables';
import { moveTeamsUp } from '../../people/teams/handover';
import { addChanges } from './batch-add';
import { editChanges } from './batch-edit';
import { areAmong, idsOf, stillOpen, VIA_IMPORT, type ImportJob } from './batch-job';
import type { Batch } from './batch-shape';
import { importLeavers } from './tables';
import { isUnused } from './undo-records';

export const seatsTakenBy = ({ kind, people }: Batch): number =>
  kind === 'add' || kind === 'return' ? people.length : 0;

async function leaveChanges(job: ImportJob, asked: { id: string }[]): Promise<Change[]> {
  const { deps, author, organisationId, importId } = job;
  const { found, guard } = await stillOpen(job, asked);
  const at = deps.clock();
  const rows = found.map(({ id }) => ({ memberId: id, organisationId, importId, at }));
  return [
    guard,
    ...(await leaverChanges(deps, author, organisationId, found)),
    insertMany(deps.database, importLeavers, rows),
  ];
}

async function returnChanges(job: ImportJob, asked: { id: string; hasEnded?: true }[]) {
  const { deps, author, organisationId } = job;
  const { orm } = deps.database;
  // Someone may have been reactivated or deleted since the undo began.
  const isStillGone = or(
    exists(orm.select().from(importLeavers).where(eq(importLeavers.memberId, members.id))),
    and(areAmong(asked.filter(({ hasEnded }) => hasEnded)), eq(members.status, 'deactivated')),
  );
  const found = await orm
    .select()
    .from(members)
    .where(and(areAmong(asked), isStillGone));
  return returnerChanges(deps, author, organisationId, found);
}

/** Deletes people whom an import added. They have no account, so nothing else of theirs is left. */
async function removeChanges(job: ImportJob, asked: { id: string }[]): Promise<Change[]> {
  const { deps, author, organisationId } = job;
  const { orm } = deps.database;
  const areUnused = (people: typeof asked) => and(areAmong(people), isUnused);
  const found = await orm
    .select({ id: members.id, email: members.email })
    .from(members)
    .where(areUnused(asked));
  // If someone has begun learning since the undo did, the batch frees its seats and keeps its records.
  if (found.length < asked.length) {
    const unused = new Set(idsOf(found));
    const begun = await stillOpen(
      job,
      asked.filter(({ id }) => !unused.has(id)),
    );
    if (begun.found.length > 0) return leaveChanges(job, asked);
  }
  const erased = found.map(({ id }) =>
    eventChanges(deps, memberErased, {
      member: { id, organisationId },
      ids: { id, externalId: null },
    }),
  );
  const event = { type: 'member.deleted', organisationId, details: VIA_IMPORT };
  return [
    precondition(deps.database, sql`${orm.$count(members, areUnused(found))} = ${found.length}`),
    ...(await moveTeamsUp(deps, idsOf(found), 'for good')),
    orm.delete(members).where(areAmong(found)),
    forgetAddresses(deps, found),
    auditEventEach(deps, author, event, idsOf(found)),
    ...(await Promise.all(erased)).flat(),
  ];
}

export function batchChanges(job: ImportJob, batch: Batch): Promise<Change[]> {
  switch (batch.kind) {
    case 'add':
      return addChanges(job, batch.people);
    case 'change':
      return editChanges(job, batch.people, batch.invites);
    case 'leave':
      return leaveChanges(job, batch.people);
    case 'return':
      return returnChanges(job, batch.people);
    case 'remove':
      return removeChanges(job, batch.people);
  }
}
