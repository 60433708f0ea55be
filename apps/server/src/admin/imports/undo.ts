import { IMPORT_LIMITS } from '@cybershield/core';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import { auditEvent } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { Day } from '../../people/calendar/calendar';
import { readToday } from '../../people/calendar/today';
import { countSeats } from '../../people/members/seats';
import { members } from '../../people/members/tables';
import { aboutOrganisation } from '../../people/organisations/operations';
import { finishOrExplain, stageBatches } from './apply';
import type { Importer } from './batch-shape';
import { split } from './split-plan';
import { importLeavers } from './tables';
import { planUndo } from './undo-plan';
import { forgetImport, undoableSince } from './undo-records';

/** Whether the row of `import_leavers` at hand is of someone whose end date would not have deactivated them by now. */
const hasNotEnded = (today: Day) => sql`not exists (select 1 from members as leaver
  where leaver.id = import_leavers.member_id and leaver.ends_on < ${today})`;

/** Recent imports, newest first, with how much of each can still be undone. */
export async function listUndoable(deps: Deps, organisationId: string) {
  const areRecent = sql`organisation_id = ${organisationId} and at > ${undoableSince(deps)}`;
  const today = await readToday(deps, organisationId);
  const found = await deps.database.orm.all<
    { id: string; at: number } & Record<'added' | 'changed' | 'deactivated', number>
  >(sql`select id, min(at) as at, sum(added) as added, sum(changed) as changed, sum(gone) as deactivated
    from (
      select import_id as id, min(at) as at, sum(edit is null) as added,
          count(distinct iif(edit is null, null, member_id)) as changed, 0 as gone, max(rowid) as place
        from import_changes where ${areRecent} group by import_id
      union all
      select import_id, min(at), 0, 0, count(*), max(rowid)
        from import_leavers where ${areRecent} and ${hasNotEnded(today)} group by import_id)
    group by id order by min(at) desc, max(place) desc`);
  return found.map(({ at, ...rest }) => ({ ...rest, importedAt: new Date(at).toISOString() }));
}

/** A key brings back nobody who has since been made an admin or a viewer. */
const readLeavers = async (deps: Deps, { kind, organisationId }: Importer, importId: string) =>
  deps.database.orm
    .select({ id: importLeavers.memberId })
    .from(importLeavers)
    .innerJoin(members, eq(members.id, importLeavers.memberId))
    .where(
      and(
        eq(importLeavers.organisationId, organisationId),
        eq(importLeavers.importId, importId),
        gt(importLeavers.at, undoableSince(deps)),
        kind === 'api-key' ? inArray(members.role, ['employee', 'manager']) : undefined,
        hasNotEnded(await readToday(deps, organisationId)),
      ),
    );

const notFound = (what: string) =>
  new ApiError(
    'NOT_FOUND',
    `No import of the last ${IMPORT_LIMITS.undoDays} days with that id has ${what}.`,
  );

async function requireSeats({ database }: Deps, organisationId: string, more: number) {
  const { used, seats } = await countSeats(database, organisationId);
  const needed = used + more;
  if (more <= 0 || needed <= seats) return;
  const message = `Nothing was changed. This needs ${needed} seats, and you have ${seats}. Add ${needed - seats} more, or reactivate people one by one.`;
  throw new ApiError('NO_SEATS', message);
}

/** Reactivates them all or none. It runs as an import does, so it holds its seats and outlives a crash. */
export async function undoDeactivations(deps: Deps, actor: Importer, importId: string) {
  const people = await readLeavers(deps, actor, importId);
  const reactivated = people.length;
  if (reactivated === 0) throw notFound('anyone left to reactivate');
  await requireSeats(deps, actor.organisationId, reactivated);
  const batches = split(people).map((people) => ({ kind: 'return' as const, people }));
  const event = { type: 'import.undone', details: { importId, reactivated } };
  await finishOrExplain(deps, await stageBatches(deps, actor, batches, event));
  return { reactivated };
}

/** Takes back all that an import did, in the same way. */
export async function undoImport(deps: Deps, actor: Importer, importId: string) {
  const { organisationId } = actor;
  const leavers = await readLeavers(deps, actor, importId);
  const { batches, counts, isKnown, afterImports } = await planUndo(deps, actor, importId, leavers);
  if (!isKnown) throw notFound('anything left to undo');
  await requireSeats(deps, organisationId, counts.reactivated - counts.removed);
  const event = { type: 'import.reverted', details: { importId, ...counts } };
  if (batches.length > 0)
    await finishOrExplain(deps, await stageBatches(deps, actor, batches, event, { afterImports }));
  else
    await deps.database.write([
      auditEvent(deps, actor, { ...event, ...aboutOrganisation(organisationId) }),
    ]);
  await forgetImport(deps, organisationId, importId);
  return counts;
}
