import { and, eq, gt, gte, inArray, isNotNull, isNull, not, or, sql } from 'drizzle-orm';
import { inPages } from '../../platform/db/pages';
import type { Change, RowChange } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { absences } from '../../people/absences/tables';
import { members, type Member } from '../../people/members/tables';
import { readProgramme } from '../settings/settings';
import { earlierRequirement, overlappingRequirement } from './earlier-requirement';
import { openRequirements, startsAfresh } from './open-requirements';
import { redateChanges, setDates } from './redate';
import { hasBegun } from './status';
import { assignments, requirements } from './tables';

const PAGE = 500;

export const isOpen = isNull(requirements.closedAt);
export const isOutstanding = and(isOpen, isNull(requirements.completedAt));

const COVERS =
  sql.raw(`(assignments.organisation_id = members.organisation_id and assignments.ended_at is null
  and members.status <> 'deactivated' and members.trains and case assignments.audience when 'everyone' then true
    when 'department' then assignments.department_key = members.department_key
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

type People = Pick<Member, 'id' | 'organisationId'>[];

/** Some members of an organisation, with what is assigned there. It is undefined if nothing is. */
async function readBatch(deps: Deps, people: People) {
  const organisationId = people[0]?.organisationId ?? '';
  const open = await listOpen(deps, organisationId);
  if (open.length === 0) return undefined;
  return {
    open,
    ids: people.map(({ id }) => id),
    programme: await readProgramme(deps, organisationId),
  };
}
type Batch = NonNullable<Awaited<ReturnType<typeof readBatch>>>;

function matchRequirements(deps: Deps, { open, ids, programme }: Batch, isMove = false): Change[] {
  const { orm } = deps.database;
  const now = deps.clock();
  const theirs = inArray(requirements.memberId, ids);
  const whyClosed = sql`(select case when ${COVERS} then iif(${startsAfresh('duties', programme.today)}, 'unassigned', null)
      when assignments.ended_at is not null then 'withdrawn'
      when members.status = 'deactivated' then 'left' else 'unassigned' end
    from assignments, members where assignments.id = duties.assignment_id and members.id = duties.member_id)`;
  const closed = earlierRequirement(deps, now);
  return [
    // One that has yet to begin is no part of the record, and is simply made again.
    orm.delete(requirements).where(and(theirs, not(hasBegun(now)))),
    orm
      .update(requirements)
      .set({ closedAt: now, closedBecause: whyClosed })
      .where(and(theirs, isOpen, sql`${whyClosed} is not null`)),
    openRequirements(deps, programme, {
      open,
      which: sql`${inArray(members.id, ids)} and ${COVERS} and not ${IS_HELD}`,
      earlierId: isMove ? sql`coalesce(${closed}, ${overlappingRequirement(deps)})` : closed,
    }),
    setDates(deps, programme, and(theirs, gte(requirements.assignedAt, now))),
    ...ids.map(settleRequirements),
  ];
}

/** The changes that give movers, leavers and returners the requirements that they should have. Put them last. */
export async function requirementChanges(deps: Deps, people: People): Promise<Change[]> {
  const batch = await readBatch(deps, people);
  return batch ? matchRequirements(deps, batch, true) : [];
}

/** The same for members who are being created, and so have no history to search. */
export async function joinerRequirements(deps: Deps, people: People): Promise<Change[]> {
  const batch = await readBatch(deps, people);
  if (!batch) return [];
  const { open, ids, programme } = batch;
  const which = sql`${inArray(members.id, ids)} and ${COVERS} and not ${IS_HELD}`;
  const whoAreAway = sql`duties.member_id in (select member_id from absences where ${inArray(absences.memberId, ids)})`;
  return [
    openRequirements(deps, programme, { open, which, earlierId: sql`null` }),
    setDates(deps, programme, whoAreAway),
  ];
}

/** The changes that give members' requirements the dates that their absences call for. */
export async function absenceRequirements(deps: Deps, people: People): Promise<Change[]> {
  const batch = await readBatch(deps, people);
  return batch
    ? redateChanges(deps, batch.programme, inArray(requirements.memberId, batch.ids))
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
  const batch = await readBatch(deps, [member]);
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
    ...(batch ? matchRequirements(deps, batch) : []),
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
    const open = await listOpen(deps, organisationId);
    const programme = await readProgramme(deps, organisationId);
    await write(matchRequirements(deps, { open, ids, programme }));
  }
}
