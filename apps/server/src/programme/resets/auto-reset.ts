import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { chooseInterval, QUIET_MS, resetSchedule, type Lapse } from '@cybershield/core';
import { and, eq, exists, lte, ne, notExists, sql } from 'drizzle-orm';
import { SCHEDULE } from '../../platform/audit/record';
import { findCourseTitle } from '../../people/branding/find';
import { isConflict, precondition } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { cycleChanges } from '../../learning/progress/reset';
import { courseSummaries } from '../../learning/progress/tables';
import { members } from '../../people/members/tables';
import { isEntitled } from '../../people/organisations/entitlement';
import { readLapses } from '../../people/organisations/lapses';
import { organisations, subscriptions } from '../../people/organisations/tables';
import { resetMail, warningMail } from './emails';
import { forgetWarnings, selectWarning, warningsSentUpTo, withNotice } from './notice';
import { coversMember, finishedAt } from './settings';
import { courseResets, resetWarnings, teamResets } from './tables';
import { isLearner } from '../../people/members/seats';

/** How many courses one query looks at, and how many of them it may return. */
const STRETCH = 2000;
const PAGE = 200;
const { memberId, courseId } = courseSummaries;

interface Place {
  memberId: string;
  courseId: string;
}
const isAfter = (place: Place) =>
  sql`(${memberId}, ${courseId}) > (${place.memberId}, ${place.courseId})`;
const isUpTo = (place: Place) =>
  sql`(${memberId}, ${courseId}) <= (${place.memberId}, ${place.courseId})`;

/** Null where the course never resets. */
const quietMs = sql`(${JSON.stringify(QUIET_MS)} ->> ('$."' ||
  coalesce(${courseResets.interval}, ${teamResets.interval}, ${organisations.resetInterval}) || '"'))`;

/** Whether a reminder will tell them of the new cycle, with its due date and in working hours. */
const isReminded = sql<number>`exists (select 1 from duties where duties.member_id = ${memberId}
    and duties.course_id = ${courseId} and closed_at is null)
  and not exists (select 1 from programmes where programmes.organisation_id = ${members.organisationId} and not sends_reminders)`;

const endOfStretch = ({ database }: Deps, last: Place) =>
  database.orm
    .select({ memberId, courseId })
    .from(courseSummaries)
    .where(isAfter(last))
    .orderBy(memberId, courseId)
    .limit(1)
    .offset(STRETCH)
    .get();

/** Courses completed long enough ago to need a look, each with the three settings that might apply. */
function completedBetween({ database, clock }: Deps, last: Place, end: Place | undefined) {
  return database.orm
    .select({
      summary: courseSummaries,
      finishedAt,
      isReminded,
      member: members,
      subscriptionEndsAt: subscriptions.endsAt,
      course: courseResets.interval,
      team: teamResets.interval,
      organisation: organisations.resetInterval,
    })
    .from(courseSummaries)
    .innerJoin(members, eq(members.id, memberId))
    .innerJoin(organisations, eq(organisations.id, members.organisationId))
    .leftJoin(subscriptions, eq(subscriptions.organisationId, organisations.id))
    .leftJoin(teamResets, coversMember)
    .leftJoin(
      courseResets,
      and(eq(courseResets.memberId, memberId), eq(courseResets.courseId, courseId)),
    )
    .where(
      and(
        isAfter(last),
        end && isUpTo(end),
        lte(finishedAt, sql`${clock()} - ${quietMs}`),
        ne(members.status, 'deactivated'),
        isLearner,
      ),
    )
    .orderBy(memberId, courseId)
    .limit(PAGE);
}

type Completed = Awaited<ReturnType<typeof completedBetween>>[number];

async function check(deps: Deps, row: Completed, lapsesOf: (id: string) => Promise<Lapse[]>) {
  const { database, library } = deps;
  const { summary, member } = row;
  const now = deps.clock();
  const course = library.courses.find(({ id }) => id === summary.courseId);
  // A lapse leaves the data untouched, and its people could not retake anything.
  if (!course || !isEntitled({ entitlement: row }, now)) return;
  const lapses = await lapsesOf(member.organisationId);
  const schedule = resetSchedule(row.finishedAt ?? now, chooseInterval(row).interval, lapses);
  if (!schedule) return;

  const { resetAt, isWarningOwed } = await withNotice(deps, summary, schedule);
  const named = async () => ({
    ...course,
    title: await findCourseTitle(deps, member.organisationId, course.id),
  });
  if (resetAt <= now) {
    const mail = row.isReminded ? [] : resetMail(deps, member, await named());
    return database.write([...(await cycleChanges(deps, SCHEDULE, summary)), ...mail]);
  }
  if (!isWarningOwed) return;
  const { dueAt } = schedule;
  const warning = { memberId: member.id, courseId: course.id, cycle: summary.cycle, dueAt };
  const { orm } = database;
  const inCycle = and(
    eq(memberId, member.id),
    eq(courseId, course.id),
    eq(courseSummaries.cycle, summary.cycle),
  );
  await database.write([
    precondition(database, notExists(selectWarning(deps, warning))),
    precondition(database, exists(orm.select().from(courseSummaries).where(inCycle))),
    orm.insert(resetWarnings).values({ ...warning, postponedTo: resetAt > dueAt ? resetAt : null }),
    ...warningMail(deps, member, await named(), resetAt),
  ]);
}

/** Resets each course that is due, and warns of those soon to be. It looks only at the current state. */
export async function runAutoResets(deps: Deps, stopping?: AbortSignal): Promise<void> {
  let last: Place | undefined = { memberId: '', courseId: '' };
  const startedAt = deps.clock();
  let isComplete = true;
  const read = new Map<string, Promise<Lapse[]>>();
  function lapsesOf(organisationId: string) {
    const lapses = read.get(organisationId) ?? readLapses(deps, organisationId);
    read.set(organisationId, lapses);
    return lapses;
  }
  while (last && !stopping?.aborted) {
    const end: Place | undefined = await endOfStretch(deps, last);
    const rows = await completedBetween(deps, last, end);
    const outcomes = await Promise.allSettled(rows.map((row) => check(deps, row, lapsesOf)));
    for (const outcome of outcomes) {
      if (outcome.status === 'fulfilled') continue;
      if (!isConflict(outcome.reason)) throw outcome.reason;
      // Another process or the learner got there first, and the next run will look again.
      isComplete = false;
    }
    last = rows[PAGE - 1]?.summary ?? end;
    await yieldToRequests();
  }
  if (isComplete && !last)
    await deps.database.write([forgetWarnings(deps, startedAt), warningsSentUpTo(deps, startedAt)]);
}
