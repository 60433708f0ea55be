import { DAY_MS, IMPORT_LIMITS } from '@cybershield/core';
import { and, count, desc, eq, gt, sql } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { countSeats } from '../../people/members/seats';
import { finishOrExplain, stageBatches, type Importer } from './apply';
import { split } from './split-plan';
import { importLeavers } from './tables';

const areRecent = ({ clock }: Deps, organisationId: string) =>
  and(
    eq(importLeavers.organisationId, organisationId),
    gt(importLeavers.at, clock() - IMPORT_LIMITS.undoDays * DAY_MS),
  );

/** Recent imports, newest first, with how many of those whom each deactivated are still so. */
export async function listUndoable(deps: Deps, organisationId: string) {
  const at = sql<number>`min(${importLeavers.at})`;
  const found = await deps.database.orm
    .select({ id: importLeavers.importId, at, deactivated: count() })
    .from(importLeavers)
    .where(areRecent(deps, organisationId))
    .groupBy(importLeavers.importId)
    .orderBy(desc(at), desc(sql`max(rowid)`));
  return found.map(({ at, ...rest }) => ({ ...rest, importedAt: new Date(at).toISOString() }));
}

/** Reactivates them all or none. It runs as an import does, so it holds its seats and outlives a crash. */
export async function undoDeactivations(deps: Deps, actor: Importer, importId: string) {
  const { organisationId } = actor;
  const people = await deps.database.orm
    .select({ id: importLeavers.memberId })
    .from(importLeavers)
    .where(and(areRecent(deps, organisationId), eq(importLeavers.importId, importId)));
  const reactivated = people.length;
  if (reactivated === 0) {
    const message = `No import of the last ${IMPORT_LIMITS.undoDays} days with that id has anyone left to reactivate.`;
    throw new ApiError('NOT_FOUND', message);
  }
  const { used, seats } = await countSeats(deps.database, organisationId);
  const needed = used + reactivated;
  if (needed > seats) {
    const message = `Nothing was changed. This needs ${needed} seats, and you have ${seats}. Add ${needed - seats} more, or reactivate people one by one.`;
    throw new ApiError('NO_SEATS', message);
  }
  const batches = [...split(people)].map((people) => ({ kind: 'return' as const, people }));
  const event = { type: 'import.undone', details: { importId, reactivated } };
  await finishOrExplain(deps, await stageBatches(deps, actor, batches, event));
  return { reactivated };
}
