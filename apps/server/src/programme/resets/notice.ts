import { WARNING_MS, type resetSchedule } from '@cybershield/core';
import { and, eq, gt, inArray, lte, notExists, sql } from 'drizzle-orm';
import { auditEvents } from '../../platform/audit/tables';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { CourseSummary } from '../../learning/progress/tables';
import { members } from '../../people/members/tables';
import { subscriptions } from '../../people/organisations/tables';
import { resetWarnings } from './tables';

/** Whatever can bring a reset forward: an interval, who manages whom, a return or what is assigned. */
const CHANGES = [
  ...['auto-reset.changed', 'admin.appointed'],
  ...['assigned', 'unlinked', 'changed', 'deactivated', 'reactivated', 'deleted', 'merged'].map(
    (verb) => `member.${verb}`,
  ),
  ...['created', 'changed', 'withdrawn'].map((verb) => `assignment.${verb}`),
];

/**
 * Tells a warning that is late because of such a change from one that is late because the server was
 * off. The change may be about someone else, which only gives more notice.
 */
async function hasChangedSince({ database }: Deps, organisationId: string, since: number) {
  const { at, type } = auditEvents;
  const changes = database.orm
    .select({ at })
    .from(auditEvents)
    .where(
      and(eq(auditEvents.organisationId, organisationId), gt(at, since), inArray(type, CHANGES)),
    );
  return (await changes.limit(1)).length > 0;
}

const toldAt = sql<number>`coalesce(${resetWarnings.postponedTo}, ${resetWarnings.dueAt})`;

/** The warning of one scheduled reset, if it has been sent, with the date that it gave. */
export const selectWarning = (
  { database }: Deps,
  { memberId, courseId, cycle, dueAt }: Omit<typeof resetWarnings.$inferSelect, 'postponedTo'>,
) =>
  database.orm
    .select({ toldAt })
    .from(resetWarnings)
    .where(
      and(
        eq(resetWarnings.memberId, memberId),
        eq(resetWarnings.courseId, courseId),
        eq(resetWarnings.cycle, cycle),
        eq(resetWarnings.dueAt, dueAt),
      ),
    );

/** When a scheduled reset will really happen, so that no change of settings cuts its notice short. */
export async function withNotice(
  deps: Deps,
  summary: Pick<CourseSummary, 'organisationId' | 'memberId' | 'courseId' | 'cycle'>,
  { dueAt, warnAt }: NonNullable<ReturnType<typeof resetSchedule>>,
) {
  const now = deps.clock();
  if (warnAt === null || warnAt > now) return { resetAt: dueAt, isWarningOwed: false };
  const sent = await selectWarning(deps, { ...summary, dueAt }).get();
  if (sent) return { resetAt: sent.toldAt, isWarningOwed: false };
  const isCutShort = await hasChangedSince(deps, summary.organisationId, warnAt);
  return { resetAt: isCutShort ? now + WARNING_MS : dueAt, isWarningOwed: true };
}

/**
 * A warning whose date has been dealt with is spent, even if the reset was called off. Should that
 * interval come back, the learner is owed another. In a lapse nothing has been dealt with.
 */
export function forgetWarnings({ database: { orm } }: Deps, upTo: number): Change {
  const lapsed = orm
    .select()
    .from(members)
    .innerJoin(subscriptions, eq(subscriptions.organisationId, members.organisationId))
    .where(and(eq(members.id, resetWarnings.memberId), lte(subscriptions.endsAt, upTo)));
  return orm.delete(resetWarnings).where(and(lte(toldAt, upTo), notExists(lapsed)));
}
