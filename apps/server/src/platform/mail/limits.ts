import { DAY_MS, HOUR_MS, MINUTE_MS } from '@cybershield/core';
import { and, eq, gt, sql } from 'drizzle-orm';
import type { Change } from '../db/writer';
import type { Deps } from '../deps';
import { rateLimits } from '../limits/tables';
import { BULK_MAIL } from '../outbox/lanes';
import { pauseLane } from '../outbox/pauses';

/** How much of each limit bulk mail may use. The rest is kept for account mail. */
const BULK_SHARE = { perMinute: 2 / 3, perDay: 0.9 };
const SENT = 'mail-sent';

/** A mail server's day is any 24 hours, so each hour has a count, which lasts a day past its end. */
async function countOneToday(deps: Deps, perDay: number): Promise<Change[]> {
  const { orm } = deps.database;
  const now = deps.clock();
  const hour = Math.floor(now / HOUR_MS);
  const resetsAt = (hour + 1) * HOUR_MS + DAY_MS;
  const hours = await orm
    .select()
    .from(rateLimits)
    .where(and(eq(rateLimits.subject, SENT), gt(rateLimits.resetsAt, now)));
  const sent = hours.reduce((total, { count }) => total + count, 1);
  const roomAt = Math.min(resetsAt, ...hours.map((each) => each.resetsAt));
  return [
    orm
      .insert(rateLimits)
      .values({ subject: SENT, address: String(hour), count: 1, resetsAt })
      .onConflictDoUpdate({
        target: [rateLimits.subject, rateLimits.address],
        set: { count: sql`${rateLimits.count} + 1` },
      }),
    ...(sent >= Math.floor(perDay * BULK_SHARE.perDay) ? [pauseLane(deps, BULK_MAIL, roomAt)] : []),
  ];
}

/**
 * Sends a message of either priority, and pauses bulk mail in every process for as long as the mail
 * server's limits need. Account mail is counted, but never held back.
 */
export async function withinMailLimits(deps: Deps, send: () => Promise<void>): Promise<void> {
  const { write } = deps.database;
  const { perMinute, perDay } = deps.settings.mailLimits;
  if (perMinute) {
    const gapMs = Math.round(MINUTE_MS / (perMinute * BULK_SHARE.perMinute));
    await write([pauseLane(deps, BULK_MAIL, deps.clock() + gapMs)]);
  }
  await send();
  if (!perDay) return;
  // The message has gone, and failing now would send it again.
  await countOneToday(deps, perDay)
    .then(write)
    .catch((err: unknown) => deps.log.warn({ err }, 'mail was not counted'));
}
