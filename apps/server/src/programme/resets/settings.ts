import {
  chooseInterval,
  COURSE_INTERVALS,
  GROUP_INTERVALS,
  isoTime,
  resetSchedule,
  timeSchema,
  type CourseInterval,
  type GroupInterval,
} from '@cybershield/core';
import { and, eq, sql, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { courseSummaries } from '../../learning/progress/tables';
import { aboutMember, noSuchMember } from '../../people/members/find';
import { members, type Member } from '../../people/members/tables';
import { readLapses } from '../../people/organisations/lapses';
import { aboutOrganisation, requireOrganisation } from '../../people/organisations/operations';
import { organisations } from '../../people/organisations/tables';
import { nearestAbove } from '../../people/teams/tree';
import type { Change } from '../../platform/db/writer';
import { renewNotice, withNotice } from './notice';
import { courseResets, teamResets } from './tables';

export const groupIntervalSchema = z.enum(GROUP_INTERVALS);

export const teamResetSchema = z.object({
  interval: groupIntervalSchema.nullable().meta({ description: 'Null: the inherited one.' }),
  includesSelf: z.boolean(),
  inheritedInterval: groupIntervalSchema,
  inheritedFrom: z
    .string()
    .nullable()
    .meta({ description: "A manager's name. Null: the organisation." }),
});

export const autoResetSchema = z.object({
  interval: z.enum([...GROUP_INTERVALS, ...COURSE_INTERVALS]),
  setBy: z.enum(['course', 'team', 'organisation']),
  dueAt: timeSchema.nullable(),
});

const nearestWithSetting = nearestAbove(
  sql`members.id in (select chosen.member_id from team_resets as chosen)`,
);

/**
 * Joins a member to the team setting that covers them: their own if it includes them, or else that of the
 * nearest manager above who has chosen one.
 */
export const coversMember = eq(
  teamResets.managerId,
  sql`case when exists (select 1 from team_resets as own where own.member_id = members.id and own.includes_self)
    then members.id when exists (select 1 from team_resets as chosen)
    then ${nearestWithSetting} end`,
);

/** When the course was completed or, for someone who is assigned only part of it, that part. */
export const finishedAt = sql<number | null>`coalesce(course_summaries.completed_at, (
  select iif(count(*) = count(duties.completed_at), max(duties.completed_at), null) from duties
  where duties.member_id = course_summaries.member_id and duties.course_id = course_summaries.course_id
    and closed_at is null))`;

/** Gives, for any course, the interval that applies to a member and when it next resets. */
export async function readAutoResets(deps: Deps, memberId: string) {
  const { orm } = deps.database;
  const own = await orm.select().from(courseResets).where(eq(courseResets.memberId, memberId));
  const wider = await orm
    .select({
      team: teamResets.interval,
      organisation: organisations.resetInterval,
      organisationId: organisations.id,
    })
    .from(members)
    .innerJoin(organisations, eq(organisations.id, members.organisationId))
    .leftJoin(teamResets, coversMember)
    .where(eq(members.id, memberId))
    .get();
  if (!wider) throw noSuchMember();
  const summaries = await orm
    .select({ summary: courseSummaries, finishedAt })
    .from(courseSummaries)
    .where(eq(courseSummaries.memberId, memberId));
  const lapses = await readLapses(deps, wider.organisationId);
  const intervalOf = (courseId: string) =>
    chooseInterval({
      ...wider,
      course: own.find((row) => row.courseId === courseId)?.interval ?? null,
    });
  const resets = new Map<string, number>();
  for (const { summary, finishedAt: at } of summaries) {
    const schedule =
      at !== null && resetSchedule(at, intervalOf(summary.courseId).interval, lapses);
    if (schedule) resets.set(summary.courseId, (await withNotice(deps, summary, schedule)).resetAt);
  }
  return (courseId: string) => ({
    ...intervalOf(courseId),
    dueAt: isoTime(resets.get(courseId) ?? null),
  });
}

export async function readTeamReset(deps: Deps, manager: Member) {
  const { orm } = deps.database;
  const row = await orm.select().from(teamResets).where(eq(teamResets.managerId, manager.id)).get();
  const above = await orm
    .select({
      interval: teamResets.interval,
      name: sql<string>`(select name from members as setter where setter.id = team_resets.member_id)`,
    })
    .from(members)
    .innerJoin(teamResets, eq(teamResets.managerId, nearestWithSetting))
    .where(eq(members.id, manager.id))
    .get();
  return {
    interval: row?.interval ?? null,
    includesSelf: row?.includesSelf ?? false,
    inheritedFrom: above?.name ?? null,
    inheritedInterval:
      above?.interval ?? (await requireOrganisation(deps, manager.organisationId)).resetInterval,
  };
}

const type = 'auto-reset.changed';

export function setOrganisationReset(
  deps: Deps,
  author: Author,
  id: string,
  interval: GroupInterval,
) {
  const { orm, write } = deps.database;
  return write([
    orm.update(organisations).set({ resetInterval: interval }).where(eq(organisations.id, id)),
    auditEvent(deps, author, { type, ...aboutOrganisation(id), details: { interval } }),
    renewNotice(deps, id),
  ]);
}

export function setTeamReset(
  deps: Deps,
  author: Author,
  manager: Member,
  details: { interval: GroupInterval | null; includesSelf: boolean },
) {
  const { orm, write } = deps.database;
  const { interval, includesSelf } = details;
  const managerId = manager.id;
  return write([
    orm.delete(teamResets).where(eq(teamResets.managerId, managerId)),
    ...(interval ? [orm.insert(teamResets).values({ managerId, interval, includesSelf })] : []),
    auditEvent(deps, author, { type, ...aboutMember(manager), details }),
    renewNotice(deps, manager.organisationId),
  ]);
}

export function setCourseReset(
  deps: Deps,
  author: Author,
  member: Member,
  details: { courseId: string; interval: CourseInterval | null },
) {
  const { orm, write } = deps.database;
  const { interval } = details;
  const place = { memberId: member.id, courseId: deps.library.requireCourse(details.courseId).id };
  const row = and(eq(courseResets.memberId, member.id), eq(courseResets.courseId, place.courseId));
  return write([
    orm.delete(courseResets).where(row),
    ...(interval ? [orm.insert(courseResets).values({ ...place, interval })] : []),
    auditEvent(deps, author, { type, ...aboutMember(member), details }),
    renewNotice(deps, member.organisationId),
  ]);
}

export const removeTeamResets = ({ database }: Deps, managerIds: string[]): Change =>
  database.orm.delete(teamResets).where(inArray(teamResets.managerId, managerIds));
