import { DAY_MS } from '@cybershield/core';
import { and, eq, gt } from 'drizzle-orm';
import type { Deps } from '../deps';
import { rateLimits } from '../limits/tables';
import { lanePauses, outbox } from '../outbox/tables';

/** No pause, retry or limit is set this far ahead by a sound clock. */
const FURTHEST_MS = 2 * DAY_MS;

/** Ends the waits that were set while the clock was ahead, which would otherwise last until it got there. */
export async function endFarOffWaits({ database: { orm, write }, clock }: Deps): Promise<void> {
  const now = clock();
  const furthest = now + FURTHEST_MS;
  await write([
    orm.delete(lanePauses).where(gt(lanePauses.until, furthest)),
    orm.delete(rateLimits).where(gt(rateLimits.resetsAt, furthest)),
    orm
      .update(outbox)
      .set({ dueAt: now, leasedUntil: 0 })
      .where(and(eq(outbox.status, 'queued'), gt(outbox.dueAt, furthest))),
  ]);
}
