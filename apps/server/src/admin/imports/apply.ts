import { randomUUID } from 'node:crypto';
import { formatNumber, HOUR_MS } from '@cybershield/core';
import { and, desc, eq, exists, lt, notExists, sql } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { isBusy, isUnwritable } from '../../platform/db/faults';
import { isConflict, precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { seatsAllow } from '../../people/members/seats';
import { aboutOrganisation } from '../../people/organisations/operations';
import { throttleCommits } from '../../platform/threads/yielding';
import { batchChanges, countOpen, seatsTakenBy } from './batch';
import type { Plan } from './plan';
import { batchesOf } from './split-plan';
import { importBatches, imports } from './tables';
import type { Batch } from './batch-shape';

const STALLED_MS = 30_000;
const ABANDONED_MS = HOUR_MS;

export type Importer = Author & { organisationId: string };

const peopleIn = (batches: Batch[], kind: Batch['kind']) =>
  batches.flatMap((batch): { id: string }[] => (batch.kind === kind ? batch.people : []));

/** Applies the next batch of a live import, and says whether there was one. Any process may. */
async function applyNext(deps: Deps, id: string): Promise<boolean> {
  const { database } = deps;
  const { orm } = database;
  const [next] = await orm
    .select({
      number: importBatches.number,
      batch: importBatches.batch,
      author: imports.author,
      organisationId: imports.organisationId,
    })
    .from(importBatches)
    .innerJoin(imports, eq(imports.id, importBatches.importId))
    .where(eq(importBatches.importId, id))
    .orderBy(importBatches.number)
    .limit(1);
  if (!next) return false;
  const { batch } = next;
  const itsRow = and(eq(importBatches.importId, id), eq(importBatches.number, next.number));
  const done = sql`${imports.done} + ${batch.people.length}`;
  await database.write([
    precondition(
      database,
      exists(orm.select({ number: importBatches.number }).from(importBatches).where(itsRow)),
    ),
    orm.delete(importBatches).where(itsRow),
    // Before the changes, which check the seats and must not count those held for them.
    orm
      .update(imports)
      .set({
        ...{ done, state: sql`iif(${done} = ${imports.total}, 'done', 'live')` },
        ...{
          seatsHeld: sql`${imports.seatsHeld} - ${seatsTakenBy(batch)}`,
          touchedAt: deps.clock(),
        },
      })
      .where(eq(imports.id, id)),
    ...(await batchChanges({ deps, importId: id, ...next }, batch)),
  ]);
  return true;
}

async function finish(deps: Deps, id: string, stopping?: AbortSignal): Promise<void> {
  const next = () => retryOnConflict(() => applyNext(deps, id));
  while (!stopping?.aborted) if (!(await throttleCommits(deps, next))) return;
}

/** The usual reply to these faults says that nothing was saved, which is untrue once an import is live. */
export async function finishOrExplain(deps: Deps, id: string): Promise<void> {
  try {
    await finish(deps, id);
  } catch (cause) {
    const isFull = isUnwritable(cause);
    if (!isFull && !isBusy(cause) && !isConflict(cause)) throw cause;
    const [{ done = 0, total = 0 } = {}] = await deps.database.orm
      .select()
      .from(imports)
      .where(eq(imports.id, id));
    const why = isFull ? "the server's disk is full or failing" : 'the database is busy';
    const message = `The import is paused, because ${why}. ${formatNumber(done)} of its ${formatNumber(total)} changes are saved, and the rest will follow without being sent again.`;
    throw Object.assign(new ApiError(isFull ? 'STORAGE_FULL' : 'DATABASE_BUSY', message, 10), {
      cause,
    });
  }
}

/**
 * Stages batches in short commits, none of which changes a member. One small commit then takes the seats,
 * records `event` and makes the import live. It returns the import's id.
 */
export async function stageBatches(
  deps: Deps,
  actor: Importer,
  batches: Batch[],
  event: { type: string; details: Record<string, unknown> },
) {
  const { database, clock } = deps;
  const { orm, write } = database;
  const { organisationId, kind, address, userAgent } = actor;
  const sum = (of: (batch: Batch) => number) => batches.reduce((all, batch) => all + of(batch), 0);
  const id = randomUUID();
  const author = { kind, id: actor.id, address, userAgent };
  const total = sum(({ people }) => people.length);
  await write([
    orm.insert(imports).values({
      id,
      organisationId,
      author,
      state: 'staging',
      total,
      done: 0,
      seatsHeld: 0,
      touchedAt: clock(),
    }),
  ]);
  for (const [number, batch] of batches.entries())
    await throttleCommits(deps, () =>
      write([orm.insert(importBatches).values({ importId: id, number, batch })]),
    );

  const another = orm
    .select()
    .from(imports)
    .where(and(eq(imports.organisationId, organisationId), eq(imports.state, 'live')));
  const seatsHeld = sum(seatsTakenBy);
  const leavers = peopleIn(batches, 'leave');
  await write([
    precondition(database, notExists(another)),
    // Nobody else may count on the leavers' seats, since someone may free one by hand meanwhile.
    seatsAllow(database, organisationId, sql`${seatsHeld} - ${countOpen(deps, leavers)}`),
    orm
      .update(imports)
      .set({ state: 'live', seatsHeld, touchedAt: clock() })
      .where(eq(imports.id, id)),
    auditEvent(deps, actor, { ...event, ...aboutOrganisation(organisationId) }),
  ]).catch(async (error: unknown) => {
    if (!isConflict(error)) throw error;
    await write([orm.delete(imports).where(eq(imports.id, id))]);
    throw new ApiError(
      'IMPORT_REFUSED',
      'Nothing was changed: another import is under way, or seats have just been taken. Try again shortly.',
    );
  });
  return id;
}

/** Returns the import's id, or undefined where there is nothing to do. */
export async function stageImport(deps: Deps, actor: Importer, plan: Plan, invites: boolean) {
  const batches = batchesOf(plan, invites);
  if (batches.length === 0) return undefined;
  const count = (kind: Batch['kind']) => peopleIn(batches, kind).length;
  const details = { added: count('add'), changed: count('change'), deactivated: count('leave') };
  return stageBatches(deps, actor, batches, { type: 'import.applied', details });
}

export async function applyImport(...asked: Parameters<typeof stageImport>) {
  const id = await stageImport(...asked);
  if (id) await finishOrExplain(asked[0], id);
  return id;
}

/** Finishes any import whose process died after it went live, and forgets old ones. */
export async function resumeImports(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const { orm, write } = deps.database;
  const idleFor = (ms: number) => lt(imports.touchedAt, deps.clock() - ms);
  const idle = await orm.select().from(imports).where(idleFor(STALLED_MS));
  for (const { id, state, touchedAt } of idle) {
    if (state === 'live') await finish(deps, id, stopping);
    else if (touchedAt < deps.clock() - ABANDONED_MS)
      await write([orm.delete(imports).where(eq(imports.id, id))]);
  }
}

/** How far an organisation's latest import has got. */
export async function readImportProgress({ database }: Deps, organisationId: string) {
  const { state, total, done } = imports;
  const latest = database.orm
    .select({ state, total, done })
    .from(imports)
    .where(eq(imports.organisationId, organisationId));
  return (await latest.orderBy(desc(sql`rowid`)).get()) ?? null;
}
