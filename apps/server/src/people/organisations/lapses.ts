import type { Lapse } from '@cybershield/core';
import { and, eq, inArray } from 'drizzle-orm';
import { auditEvents as events } from '../../platform/audit/tables';
import type { Deps } from '../../platform/deps';

/**
 * The lapses that an organisation has come through, oldest first. The subscriptions table holds only
 * today's terms, so they come from the audit trail.
 */
export async function readLapses({ database }: Deps, organisationId: string): Promise<Lapse[]> {
  const changes = await database.orm
    .select({ at: events.at, details: events.details })
    .from(events)
    .where(
      and(
        eq(events.subjectId, organisationId),
        inArray(events.type, ['organisation.created', 'subscription.changed']),
      ),
    )
    .orderBy(events.id);
  const lapses: Lapse[] = [];
  let from = Infinity;
  for (const { at, details } of changes) {
    if (from < at) lapses.push({ from, to: at });
    // A change of seats alone names no end, and null is a subscription without one.
    const { endsAt = from } = details as { endsAt?: number | null };
    from = Math.max(at, endsAt ?? Infinity);
  }
  return lapses;
}
