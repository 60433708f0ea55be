import { WARNING_MS, type resetSchedule } from '@cybershield/core';
import { and, eq, gt, lte, notExists, sql, type SQL } from 'drizzle-orm';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { CourseSummary } from '../../learning/progress/tables';
import { on } from '../../platform/events';
import {
  memberErased,
  memberMerged,
  membersDeactivated,
  membersReactivated,
  membersUpdated,
  type MemberRef,
} from '../../people/members/events';
import { members } from '../../people/members/tables';
import { organisations, subscriptions } from '../../people/organisations/tables';
import { noticeCutoffs, resetWarnings } from './tables';

/** Moves the cutoff of some organisations on to a time. */
const moveCutoffs = ({ database }: Deps, which: SQL, at: number): Change =>
  database.orm
    .insert(noticeCutoffs)
    .select(sql`select id, ${at} from ${organisations} where ${which}`)
    .onConflictDoUpdate({
      target: noticeCutoffs.organisationId,
      set: { at: sql`max(at, excluded.at)` },
    });

/**
 * A run has sent every warning that was owed when it began. One that is later found to have been due by then
 * was brought forward, by whatever means, and so gives the whole notice.
 */
export const warningsSentUpTo = (deps: Deps, time: number): Change =>
  moveCutoffs(deps, sql`true`, time);

/**
 * Goes with a change that may bring a reset forward, to cover the time since the last run, which is long
 * while the clock is in doubt. The change may be about someone else, which only gives more notice.
 */
export const renewNotice = (deps: Deps, organisationId: string): Change =>
  moveCutoffs(deps, eq(organisations.id, organisationId), deps.clock());

const forTheirOrganisation = (deps: Deps, [first]: MemberRef[]) =>
  first ? [renewNotice(deps, first.organisationId)] : [];

/** Everyone who gets another manager is in `membersUpdated`. */
export const noticeListeners = [
  on(membersUpdated, forTheirOrganisation),
  on(membersDeactivated, forTheirOrganisation),
  on(membersReactivated, forTheirOrganisation),
  on(memberMerged, (deps, { kept }) => forTheirOrganisation(deps, [kept])),
  on(memberErased, (deps, { member }) => forTheirOrganisation(deps, [member])),
];

/** Tells a warning that a change has made late from one that is late because the server was off. */
async function isCutShort({ database }: Deps, organisationId: string, warnAt: number) {
  const passed = and(
    eq(noticeCutoffs.organisationId, organisationId),
    gt(noticeCutoffs.at, warnAt),
  );
  return (await database.orm.$count(noticeCutoffs, passed)) > 0;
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
  const isPutOff = await isCutShort(deps, summary.organisationId, warnAt);
  return { resetAt: isPutOff ? now + WARNING_MS : dueAt, isWarningOwed: true };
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
