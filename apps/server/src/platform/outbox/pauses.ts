import { and, eq, gt, sql } from 'drizzle-orm';
import type { Change } from '../db/writer';
import type { Deps } from '../deps';
import { receiverOf, receiverOfRow } from './lanes';
import { lanePauses, outbox } from './tables';

/** Of several answers that come together, the longest pause wins. */
export const pauseLane = ({ database }: Deps, lane: string, until: number): Change =>
  database.orm
    .insert(lanePauses)
    .values({ lane: receiverOf(lane), until })
    .onConflictDoUpdate({
      target: lanePauses.lane,
      set: { until: sql`max(${lanePauses.until}, ${until})` },
    });

/** For when a person asks for something to be sent now. */
export const resumeLane = ({ database }: Deps, lane: string): Change =>
  database.orm.delete(lanePauses).where(eq(lanePauses.lane, receiverOf(lane)));

/** When a queued delivery may next be tried: after its own pause, and its lane's. */
export const nextTryAt = sql<number>`max(${outbox.dueAt},
  coalesce((select until from lane_pauses where lane = ${receiverOfRow}), 0))`;

export const isPaused = async ({ database, clock }: Deps, lane: string): Promise<boolean> =>
  (await database.orm.$count(
    lanePauses,
    and(eq(lanePauses.lane, receiverOf(lane)), gt(lanePauses.until, clock())),
  )) > 0;
