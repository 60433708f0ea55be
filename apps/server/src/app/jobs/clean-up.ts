import { DAY_MS } from '@cybershield/core';
import {
  and,
  eq,
  exists,
  gt,
  inArray,
  isNotNull,
  lt,
  ne,
  not,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import { alias, type SQLiteTable } from 'drizzle-orm/sqlite-core';
import { links } from '../../people/accounts/tables';
import { isUnsettled } from '../../billing/subscriptions/fulfil';
import { checkouts } from '../../billing/subscriptions/tables';
import type { Deps } from '../../platform/deps';
import { invitations } from '../../people/invitations/tables';
import { rateLimits } from '../../platform/limits/tables';
import { ltiEvents, ltiKeys, ltiLogins } from '../../integrations/lti/tables';
import { lanePauses, outbox } from '../../platform/outbox/tables';
import { isUnusedSince } from '../../integrations/scorm/attempts';
import { scormAttempts } from '../../integrations/scorm/tables';
import { cardSessions } from '../../people/cards/tables';
import { sessions } from '../../people/sessions/tables';
import { webhookMessages } from '../../integrations/webhooks/tables';

/** Links and messages stay this long, to explain what happened. */
const KEEP_MS = 30 * DAY_MS;
export const ROWS_PER_COMMIT = 500;

/** A member's latest open invitation stays, since it is what lets them ask for a new link. */
function isSuperseded({ database: { orm } }: Deps) {
  const later = alias(invitations, 'later');
  const isLater = and(
    eq(later.memberId, invitations.memberId),
    gt(later.expiresAt, invitations.expiresAt),
  );
  return or(isNotNull(invitations.usedAt), exists(orm.select().from(later).where(isLater)));
}

/** The schedule that docs/operator/monitoring.md states. */
function spentRows(deps: Deps): [SQLiteTable, SQL | undefined][] {
  const now = deps.clock();
  const longAgo = now - KEEP_MS;
  return [
    [rateLimits, lt(rateLimits.resetsAt, now)],
    [sessions, lt(sessions.expiresAt, new Date(now - DAY_MS))],
    [cardSessions, lt(cardSessions.expiresAt, now - DAY_MS)],
    [links, lt(links.expiresAt, longAgo)],
    [invitations, and(lt(invitations.expiresAt, longAgo), isSuperseded(deps))],
    [checkouts, and(not(isUnsettled), lt(checkouts.createdAt, longAgo))],
    [ltiLogins, lt(ltiLogins.expiresAt, now)],
    [ltiKeys, lt(ltiKeys.withdrawnAt, now)],
    [ltiEvents, lt(ltiEvents.at, longAgo)],
    [scormAttempts, isUnusedSince(longAgo)],
    [webhookMessages, lt(webhookMessages.at, longAgo)],
    [lanePauses, lt(lanePauses.until, now)],
    [outbox, and(ne(outbox.status, 'queued'), lt(outbox.dueAt, longAgo))],
  ];
}

/** Deletes what can no longer be used. It searches by reading, so learners wait only for short commits. */
export async function cleanUp(deps: Deps, stopping?: AbortSignal): Promise<void> {
  const { orm, write } = deps.database;
  const rowid = sql<number>`rowid`;
  for (const [table, isSpent] of spentRows(deps)) {
    let after = 0;
    while (!stopping?.aborted) {
      const spent = orm
        .select({ rowid })
        .from(table)
        .where(and(gt(rowid, after), isSpent));
      const found = (await spent.orderBy(rowid).limit(ROWS_PER_COMMIT)).map((row) => row.rowid);
      if (found.length === 0) break;
      // Asked again, since a row may have been put back to use meanwhile.
      await write([orm.delete(table).where(and(inArray(rowid, found), isSpent))]);
      after = Math.max(...found);
    }
  }
}
