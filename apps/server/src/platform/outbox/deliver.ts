import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS, MINUTE_MS } from '@cybershield/core';
import { and, eq, inArray, lte, ne, sql } from 'drizzle-orm';
import { isBusy, isUnwritable } from '../db/faults';
import type { Change } from '../db/writer';
import { forReports, type Deps } from '../deps';
import { paceOf, receiverOf } from './lanes';
import { isPaused, pauseLane } from './pauses';
import { outbox, type OutboxRow } from './tables';
import { RetryableFailure, PermanentFailure, Postponed } from './delivery-errors';
import { type DeliveryHandler, handleDelivery } from './delivery-handlers';

/** Longer than any delivery handler takes to give up. If this process dies, another then takes over. */
const LEASE_MS = 5 * MINUTE_MS;
const RECORD_PAUSE_MS = 250;
const FIRST_PAUSE_MS = 10_000;
const LONGEST_PAUSE_MS = HOUR_MS;
/** About three days of trying. */
export const MOST_ATTEMPTS = 80;

const isDue = (now: number) =>
  and(eq(outbox.status, 'queued'), lte(outbox.dueAt, now), lte(outbox.leasedUntil, now));

/** It steps through the index a lane at a time, since a backlog of bulk mail can last for days. */
async function listDueLanes(deps: Deps): Promise<string[]> {
  const firstLane = sql`select min(lane) from outbox where status = 'queued'`;
  const rows = await forReports(deps, 'outbox').database.orm.all<{ name: string }>(sql`
    with recursive lanes (name) as (${firstLane}
      union all select (${firstLane} and lane > name) from lanes where name is not null)
    select name from lanes
    where exists (select 1 from outbox where lane = name and ${isDue(deps.clock())})`);
  return rows.map(({ name }) => name);
}

const after = ({ clock }: Deps, pauseMs: number) => clock() + Math.min(pauseMs, LONGEST_PAUSE_MS);

async function leaseDue({ database: { orm }, clock }: Deps, lane: string, most: number) {
  const now = clock();
  const due = orm
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(eq(outbox.lane, lane), isDue(now)))
    .orderBy(outbox.dueAt)
    .limit(most);
  // Looking first spares an emptied lane from taking the write lock.
  if (!(await due.get())) return [];
  return orm
    .update(outbox)
    .set({ leasedUntil: now + LEASE_MS, attempts: sql`${outbox.attempts} + 1` })
    .where(inArray(outbox.id, due))
    .returning();
}

interface Dispatch {
  deps: Deps;
  handlers: DeliveryHandler[];
  stopping: AbortSignal | undefined;
}

type Outcome = Partial<OutboxRow> & { askedMs?: number };

async function attempt({ deps, handlers }: Dispatch, row: OutboxRow): Promise<Outcome> {
  const { id, kind, attempts } = row;
  try {
    await handleDelivery(deps, handlers, row);
    return { status: 'delivered', payload: '', lastError: null };
  } catch (error) {
    if (error instanceof Postponed)
      return { dueAt: after(deps, LONGEST_PAUSE_MS), attempts: attempts - 1 };
    const lastError = (error instanceof Error ? error.message : String(error)).slice(0, 500);
    const givesUp = error instanceof PermanentFailure || attempts >= MOST_ATTEMPTS;
    deps.log.warn({ id, kind, attempts, givesUp, lastError }, 'delivery failed');
    const askedMs = (error instanceof RetryableFailure && error.pauseMs) || 0;
    if (givesUp) return { status: 'failed', lastError, askedMs };
    const pause = Math.max(FIRST_PAUSE_MS * 2 ** (attempts - 1), askedMs);
    return { dueAt: after(deps, pause), lastError, askedMs };
  }
}

/** An outcome that goes unrecorded means a repeat, so this waits out a lock or a full disk. */
async function record(deps: Deps, row: OutboxRow, changes: Change[], stopping?: AbortSignal) {
  for (;;) {
    try {
      return await deps.database.write(changes);
    } catch (error) {
      const mayPass = isBusy(error) || isUnwritable(error);
      if (!mayPass || stopping?.aborted || deps.clock() >= row.leasedUntil) throw error;
      await sleep(RECORD_PAUSE_MS);
    }
  }
}

async function deliver(dispatch: Dispatch, row: OutboxRow): Promise<void> {
  const { deps, stopping } = dispatch;
  const { orm } = deps.database;
  const { askedMs = 0, ...outcome } = await attempt(dispatch, row);
  // If it was replaced while under way, the replacement is still to be sent.
  const { dueAt = deps.clock(), lastError } = outcome;
  const pending = { dueAt, lastError, leasedUntil: 0, ...(outcome.status && { attempts: 0 }) };
  // A process that stalled past its lease leaves the row to whichever took over.
  const isOurs = and(eq(outbox.id, row.id), eq(outbox.leasedUntil, row.leasedUntil));
  const where = (compare: typeof eq) => and(isOurs, compare(outbox.payload, row.payload));
  const changes = [
    orm.update(outbox).set(pending).where(where(ne)),
    orm
      .update(outbox)
      .set({ ...outcome, leasedUntil: 0 })
      .where(where(eq)),
    ...(askedMs > 0 ? [pauseLane(deps, row.lane, after(deps, askedMs))] : []),
  ];
  await record(deps, row, changes, stopping);
}

interface Receiver {
  /** Its lanes that may have something due. The first has the next turn. */
  lanes: Set<string>;
  workers: Set<Promise<void>>;
}

/** Leases only what it can send at once, so that no lease runs out while waiting for a connection. */
async function drainLanes(dispatch: Dispatch, name: string, { lanes }: Receiver) {
  const { deps, stopping } = dispatch;
  while (!stopping?.aborted && !(await isPaused(deps, name))) {
    const [lane] = lanes;
    if (lane === undefined) return;
    const rows = await leaseDue(deps, lane, paceOf(name).batch);
    lanes.delete(lane);
    if (rows.length > 0) lanes.add(lane);
    const endings = await Promise.allSettled(rows.map((row) => deliver(dispatch, row)));
    for (const ending of endings) if (ending.status === 'rejected') throw ending.reason;
  }
}

/**
 * Delivers at least once, to each receiver at its own pace, so that a slow one delays no other. Any
 * number of processes may run one.
 */
export function createDispatcher(deps: Deps, handlers: DeliveryHandler[], stopping?: AbortSignal) {
  const receivers = new Map<string, Receiver>();

  function startWorkers(name: string, receiver: Receiver) {
    const { lanes, workers } = receiver;
    while (workers.size < paceOf(name).workers) {
      const worker = drainLanes({ deps, handlers, stopping }, name, receiver)
        .catch((err: unknown) => deps.log.error({ err, lane: name }, 'job failed'))
        .finally(() => {
          workers.delete(worker);
          if (workers.size + lanes.size === 0) receivers.delete(name);
        });
      workers.add(worker);
    }
  }

  return {
    /** Starts on each lane that has something due, and does not wait for it. */
    async dispatch(): Promise<void> {
      for (const lane of await listDueLanes(deps)) {
        const name = receiverOf(lane);
        const receiver = receivers.get(name) ?? { lanes: new Set(), workers: new Set() };
        receivers.set(name, receiver);
        receiver.lanes.add(lane);
        startWorkers(name, receiver);
      }
    },
    async settled(): Promise<void> {
      await Promise.all([...receivers.values()].flatMap(({ workers }) => [...workers]));
    },
  };
}
