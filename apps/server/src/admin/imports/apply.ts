import { randomUUID } from 'node:crypto';
import { formatNumber, HOUR_MS } from '@cybershield/core';
import { and, desc, eq, exists, lt, ne, notExists, sql } from 'drizzle-orm';
import { auditEvent } from '../../platform/audit/record';
import { isBusy, isUnwritable } from '../../platform/db/faults';
import { isConflict, precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { seatsAllow } from '../../people/members/seats';
import { aboutOrganisation } from '../../people/organisations/operations';
import { forEachYielding, throttleCommits } from '../../platform/threads/yielding';
import { batchChanges, seatsTakenBy } from './batch';
import { countOpen } from './batch-job';
import type { Plan } from './plan';
import { rememberChanges } from './remembered';
import { actionOf, type Row } from './row-shape';
import { outcomeBatches, split } from './split-plan';
import { importBatches, imports } from './tables';
import type { Batch, Importer } from './batch-shape';

const STALLED_MS = 30_000;
const ABANDONED_MS = HOUR_MS;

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
 * records `event`, makes `changes` and makes the import live. It returns the import's id.
 * `afterImports` are those that had ended when the batches were planned: any other makes the plan stale.
 */
export async function stageBatches(
  deps: Deps,
  actor: Importer,
  batches: Batch[],
  event: { type: string; details: Record<string, unknown> },
  { afterImports, changes = [] }: { afterImports?: string[]; changes?: Change[] } = {},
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

  const isInTheWay = afterImports
    ? and(
        ne(imports.state, 'staging'),
        sql`${imports.id} not in (select value from json_each(${JSON.stringify(afterImports)}))`,
      )
    : eq(imports.state, 'live');
  const another = orm
    .select()
    .from(imports)
    .where(and(eq(imports.organisationId, organisationId), isInTheWay));
  const seatsHeld = sum(seatsTakenBy);
  const leavers = [...peopleIn(batches, 'leave'), ...peopleIn(batches, 'remove')];
  await write([
    precondition(database, notExists(another)),
    // Nobody else may count on the leavers' seats, since someone may free one by hand meanwhile.
    seatsAllow(database, organisationId, sql`${seatsHeld} - ${countOpen(deps, leavers)}`),
    orm
      .update(imports)
      .set({ state: 'live', seatsHeld, touchedAt: clock() })
      .where(eq(imports.id, id)),
    auditEvent(deps, actor, { ...event, ...aboutOrganisation(organisationId) }),
    ...changes,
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
  const { rows, leavers, promoted, directory, layout } = plan;
  const doing: Row[] = [];
  await forEachYielding(
    rows,
    (row) => ['add', 'change'].includes(actionOf(row)) && doing.push(row),
  );
  const batches: Batch[] = [
    // First, which frees their seats.
    ...split(leavers.map(({ id }) => ({ id }))).map((people): Batch => ({ kind: 'leave', people })),
    ...(await outcomeBatches([...doing, ...promoted], directory, { invites })),
  ];
  const changes = rememberChanges(deps, actor, layout.toRemember);
  if (batches.length === 0) {
    if (changes.length > 0) await deps.database.write(changes);
    return undefined;
  }
  const added = doing.filter(({ before }) => !before).length;
  const changed = doing.length - added + promoted.length;
  const event = {
    type: 'import.applied',
    details: { added, changed, deactivated: leavers.length },
  };
  return stageBatches(deps, actor, batches, event, {
    afterImports: directory.afterImports,
    changes,
  });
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
