import { and, eq, gt, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { inPages } from '../../platform/db/pages';
import type { Change, RowChange } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { members, type Member } from '../../people/members/tables';
import { readProgramme } from '../settings/settings';
import { dueFor, redated } from './due';
import { earlierRequirement } from './earlier-requirement';
import { assignments, requirements, type Assignment } from './tables';

const PAGE = 500;

export const isOpen = isNull(requirements.closedAt);
export const isOutstanding = and(isOpen, isNull(requirements.completedAt));

const COVERS =
  sql.raw(`(assignments.organisation_id = members.organisation_id and assignments.ended_at is null
  and members.status <> 'deactivated' and members.trains and case assignments.audience when 'everyone' then true
    when 'department' then assignments.department is members.department collate nocase
    when 'group' then exists (select 1 from group_members
      where member_id = members.id and group_id = assignments.group_id and group_members.ended_at is null)
    else exists (select 1 from assignees where assignment_id = assignments.id and member_id = members.id) end)`);

const IS_HELD = sql.raw(`exists (select 1 from duties as held
  where held.assignment_id = assignments.id and held.member_id = members.id and held.closed_at is null)`);

const SETTLE = `update duties set (is_started, completed_modules, completed_at) = (
    select coalesce(iif(module_ids is null, summary.started_at is not null, max(record.percent) > 0), false),
      count(record.completed_at),
      iif(module_ids is null, summary.completed_at,
        iif(count(record.completed_at) = json_array_length(module_ids), max(record.completed_at), null))
    from assignments
    left join course_summaries as summary
      on summary.member_id = duties.member_id and summary.course_id = duties.course_id
    left join module_records as record
      on (record.member_id, record.course_id, record.cycle) = (summary.member_id, summary.course_id, summary.cycle)
      and (module_ids is null or record.module_id in (select value from json_each(module_ids)))
    where assignments.id = duties.assignment_id)
  where closed_at is null and member_id in (select value ->> 0 from json_each(?))`;

/** The change that copies a member's progress to their open requirements. Earlier progress in the cycle counts. */
export const settleRequirements = (memberId: string): RowChange => ({
  statement: SETTLE,
  row: [memberId],
  isLast: true,
});

export const listOpen = ({ database }: Deps, organisationId: string) =>
  database.orm
    .select()
    .from(assignments)
    .where(and(eq(assignments.organisationId, organisationId), isNull(assignments.endedAt)))
    .orderBy(assignments.createdAt, sql`${assignments}.rowid`);

/** The unfinished requirements whose assignment has a new date since their member left it. */
async function datesChangedMeanwhile(
  { database }: Deps,
  open: Assignment[],
  memberIds: string[],
  timeZone: string,
) {
  const paused = await database.orm
    .select()
    .from(requirements)
    .where(
      and(
        inArray(requirements.memberId, memberIds),
        isNull(requirements.completedAt),
        inArray(requirements.closedBecause, ['left', 'unassigned']),
      ),
    );
  return paused.flatMap((requirement) => {
    const assignment = open.find(({ id }) => id === requirement.assignmentId);
    const dates = assignment && redated(assignment, requirement, timeZone);
    return dates && dates.dueOn !== requirement.dueOn ? { id: requirement.id, ...dates } : [];
  });
}

async function matchRequirements(
  deps: Deps,
  organisationId: string,
  open: Assignment[],
  memberIds: string[],
): Promise<Change[]> {
  const { orm } = deps.database;
  const now = deps.clock();
  const { today, timeZone } = await readProgramme(deps, organisationId);
  const modulesOf = ({ courseId }: Assignment) =>
    deps.library.courses.find(({ id }) => id === courseId)?.modules.map(({ id }) => id);
  const offers = open.map((each) => ({
    ...{ id: each.id, moduleIds: each.moduleIds ?? modulesOf(each) },
    ...dueFor(each, today, timeZone),
  }));
  const newDates = JSON.stringify(await datesChangedMeanwhile(deps, open, memberIds, timeZone));
  const whyClosed = sql`(select case when ${COVERS} then null when assignments.ended_at is not null then 'withdrawn'
      when members.status = 'deactivated' then 'left' else 'unassigned' end
    from assignments, members where assignments.id = duties.assignment_id and members.id = duties.member_id)`;
  return [
    orm
      .update(requirements)
      .set({ closedAt: now, closedBecause: whyClosed })
      .where(and(inArray(requirements.memberId, memberIds), isOpen, sql`${whyClosed} is not null`)),
    orm.insert(requirements).select(
      sql`select null, members.organisation_id, assignments.id, members.id, assignments.course_id, ${now},
          coalesce(earlier.assigned_on, ${today}),
          coalesce(moved.value ->> 'dueOn', earlier.due_on, offer.value ->> 'dueOn'),
          coalesce(moved.value ->> 'dueAt', earlier.due_at, offer.value ->> 'dueAt'),
          false, 0, null, null, null, earlier.reminded_on, false,
          members.name, members.department, members.manager_id, earlier.id,
          json_object('dueOn', assignments.due_on, 'days', assignments.days), null, null, null, null, null, null
        from json_each(${JSON.stringify(offers)}) as offer
        cross join assignments on assignments.id = offer.value ->> 'id'
        cross join members on ${inArray(members.id, memberIds)}
        left join duties as earlier on earlier.id = ${earlierRequirement(now)}
        left join json_each(${newDates}) as moved on moved.value ->> 'id' = earlier.id
        where ${COVERS} and not ${IS_HELD}`,
    ),
    ...memberIds.map(settleRequirements),
  ];
}

/** The changes that give joiners, movers and leavers the requirements that they should have. Put them last. */
export async function requirementChanges(
  deps: Deps,
  people: Pick<Member, 'id' | 'organisationId'>[],
) {
  const organisationId = people[0]?.organisationId ?? '';
  const open = await listOpen(deps, organisationId);
  return open.length > 0
    ? matchRequirements(
        deps,
        organisationId,
        open,
        people.map(({ id }) => id),
      )
    : [];
}

/**
 * The changes that close a cycle's requirements and give the next cycle its own, with new dates. What is
 * overdue stays so.
 */
export async function renewRequirements(
  deps: Deps,
  member: Pick<Member, 'id' | 'organisationId'>,
  courseId: string,
): Promise<Change[]> {
  const now = deps.clock();
  const isNotOverdue = or(isNotNull(requirements.completedAt), gt(requirements.dueAt, now));
  return [
    deps.database.orm
      .update(requirements)
      .set({ closedAt: now, closedBecause: 'reset' })
      .where(
        and(
          eq(requirements.memberId, member.id),
          eq(requirements.courseId, courseId),
          isOpen,
          isNotOverdue,
        ),
      ),
    ...(await requirementChanges(deps, [member])),
  ];
}

/** Does as `requirementChanges` for a whole organisation, in short commits. It is safe to repeat. */
export async function syncRequirements(deps: Deps, organisationId: string, stopping?: AbortSignal) {
  const { orm, write } = deps.database;
  const isOut = sql<number>`exists (select 1 from assignments
    where assignments.organisation_id = ${organisationId} and ${COVERS} <> ${IS_HELD})`;
  const pages = inPages<{ id: string; isOut: number }>((last) =>
    orm
      .select({ id: members.id, isOut })
      .from(members)
      .where(and(eq(members.organisationId, organisationId), gt(members.id, last?.id ?? '')))
      .orderBy(members.id)
      .limit(PAGE),
  );
  for await (const page of pages) {
    if (stopping?.aborted) return;
    const ids = page.filter((each) => each.isOut).map(({ id }) => id);
    if (ids.length === 0) continue;
    await write(
      await matchRequirements(deps, organisationId, await listOpen(deps, organisationId), ids),
    );
  }
}
