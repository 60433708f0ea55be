import { and, eq, inArray } from 'drizzle-orm';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { readToday } from '../calendar/today';
import type { Member } from '../members/tables';
import { isCurrent } from './away';
import { endSpans } from './change';
import { absences } from './tables';

/**
 * The changes that give the kept member both histories. Of two current spans, the earlier goes on. A leaver's
 * belongs to a job that has ended, so it never makes someone who is here away.
 */
export async function mergeAbsences(
  deps: Deps,
  kept: Member,
  { id: duplicateId, status }: Member,
): Promise<Change[]> {
  const { orm } = deps.database;
  const today = await readToday(deps, kept.organisationId);
  const isReturn = status === 'deactivated' && kept.status !== 'deactivated';
  const ids = isReturn ? [kept.id] : [kept.id, duplicateId];
  const [first] = await orm
    .select()
    .from(absences)
    .where(and(inArray(absences.memberId, ids), isCurrent(today)))
    .orderBy(absences.sinceOn, eq(absences.memberId, duplicateId));
  return [
    endSpans(deps, [first?.memberId === duplicateId ? kept.id : duplicateId], today),
    orm.update(absences).set({ memberId: kept.id }).where(eq(absences.memberId, duplicateId)),
  ];
}
