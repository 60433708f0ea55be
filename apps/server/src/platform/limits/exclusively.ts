import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '@cybershield/core';
import { and, eq, lte } from 'drizzle-orm';
import type { Deps } from '../deps';
import { ApiError } from '../http/api-error';
import { rateLimits } from './tables';

/** Longer than the calls to Stripe or an LMS take to give up. It ends the turn of a dead process. */
const LEASE_MS = 2 * MINUTE_MS;
const PATIENCE_MS = 20_000;
const PAUSE_MS = 100;

async function takeTurn({ database: { orm }, clock }: Deps, subject: string) {
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (performance.now() < giveUpAt) {
    const resetsAt = clock() + LEASE_MS;
    const taken = await orm
      .insert(rateLimits)
      .values({ subject, address: '', count: 1, resetsAt })
      .onConflictDoUpdate({
        target: [rateLimits.subject, rateLimits.address],
        set: { resetsAt },
        setWhere: lte(rateLimits.resetsAt, clock()),
      })
      .returning();
    if (taken.length > 0)
      return and(eq(rateLimits.subject, subject), eq(rateLimits.resetsAt, resetsAt));
    await sleep(PAUSE_MS);
  }
  throw new ApiError('OVERLOADED', 'An earlier change is still under way. Try again shortly.', 30);
}

/**
 * Runs jobs that share a key one after another, across all processes. It is for work that changes
 * something in another system, which a failed precondition could not undo.
 */
export function exclusively<Result>(deps: Deps, key: string, job: () => Promise<Result>) {
  const { orm, write, oneAtATime } = deps.database;
  return oneAtATime(key, async () => {
    const turn = await takeTurn(deps, `turn ${key}`);
    try {
      return await job();
    } finally {
      // If this fails the lease runs out, and the job's own outcome is what matters.
      await write([orm.delete(rateLimits).where(turn)]).catch(() => undefined);
    }
  });
}
