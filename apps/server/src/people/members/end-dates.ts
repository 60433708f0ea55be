import { addDays } from '@cybershield/core';
import { and, eq, inArray, lt, notInArray, sql } from 'drizzle-orm';
import { SCHEDULE } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { throttleCommits } from '../../platform/threads/yielding';
import { dayOf, type Day } from '../calendar/calendar';
import { readToday } from '../calendar/today';
import { findMember } from './find';
import { deactivateMember, leaverChanges } from './status';
import { members, type Member } from './tables';

const PER_COMMIT = 200;
const NEED_SUCCESSORS: Member['role'][] = ['admin', 'quinl'];

/** The status is written out, so that the partial index on end dates applies. */
const endedBefore = (day: Day) =>
  and(lt(members.endsOn, day), sql`${members.status} <> 'deactivated'`);

/** Gives how many it deactivated. */
function deactivateBatch(deps: Deps, organisationId: string, today: Day) {
  const { database } = deps;
  const areDue = and(
    endedBefore(today),
    eq(members.organisationId, organisationId),
    notInArray(members.role, NEED_SUCCESSORS),
  );
  return retryOnConflict(async () => {
    const leavers = await database.orm.select().from(members).where(areDue).limit(PER_COMMIT);
    const ids = leavers.map(({ id }) => id);
    if (ids.length === 0) return 0;
    const stillDue = database.orm.$count(members, and(inArray(members.id, ids), areDue));
    await database.write([
      precondition(database, sql`${stillDue} = ${ids.length}`),
      ...(await leaverChanges(deps, SCHEDULE, organisationId, leavers)),
    ]);
    return ids.length;
  });
}

/** One at a time and the earliest first, since the last must stay until there is another. */
async function deactivateAdmins(deps: Deps, organisationId: string, today: Day) {
  const areDue = and(
    endedBefore(today),
    eq(members.organisationId, organisationId),
    inArray(members.role, NEED_SUCCESSORS),
  );
  const admins = await deps.database.orm
    .select()
    .from(members)
    .where(areDue)
    .orderBy(members.endsOn);
  for (const { id } of admins) {
    await retryOnConflict(async () => {
      const admin = await findMember(deps, id, areDue);
      if (admin) await deactivateMember(deps, SCHEDULE, admin);
    }).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.code === 'LAST_ADMIN')) throw error;
    });
  }
}

/** Deactivates everyone whose last day is over, by their organisation's calendar. */
export async function applyEndDates(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const latestToday = addDays(dayOf(deps.clock(), 'UTC'), 1);
  const found = await deps.database.orm
    .selectDistinct({ organisationId: sql<string>`+${members.organisationId}` })
    .from(members)
    .where(endedBefore(latestToday));
  for (const { organisationId } of found) {
    const today = await readToday(deps, organisationId);
    let count = PER_COMMIT;
    while (count === PER_COMMIT) {
      if (stopping?.aborted) return;
      count = await throttleCommits(deps, () => deactivateBatch(deps, organisationId, today));
    }
    await deactivateAdmins(deps, organisationId, today);
  }
}
