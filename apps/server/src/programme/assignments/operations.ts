import { randomUUID } from 'node:crypto';
import { addDays, FURTHEST_DUE_DAYS } from '@cybershield/core';
import { sql, not, and, eq, inArray, isNull, notExists, notInArray } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { stillLive, requireGroup } from '../../people/groups/find';
import { members } from '../../people/members/tables';
import type { Day } from '../../people/calendar/calendar';
import { renewNotice } from '../resets/notice';
import { readProgramme } from '../settings/settings';
import { listOpen } from './requirements';
import { applyToRequirements } from './repair';
import { assignees, assignments, type Assignment, type Timing } from './tables';
import { labelKey } from '../../people/members/labels';
import { isLearner } from '../../people/members/seats';

const MOST_ASSIGNMENTS = 200;

type Admin = Author & { organisationId: string };

export interface NewAssignments extends Timing, Pick<Assignment, 'audience'> {
  training: { courseId: string; moduleIds?: string[] | null }[];
  department?: string | null;
  groupId?: string;
  memberIds?: string[];
}

const invalid = (message: string) => new ApiError('INVALID_REQUEST', message);

const about = ({ id, organisationId, courseId }: Assignment) => ({
  organisationId,
  subjectId: id,
  details: { courseId },
});

function requireAhead(dueOn: Day | null | undefined, today: Day): void {
  if (!dueOn) return;
  if (dueOn < today) throw invalid('dueOn: Choose today or a later date.');
  if (dueOn > addDays(today, FURTHEST_DUE_DAYS))
    throw invalid('dueOn: Choose a date in the next three years.');
}

/** `assignmentId` is given for a change, in which those already named may stay. */
async function requirePeople(
  { database }: Deps,
  organisationId: string,
  ids: string[] = [],
  assignmentId = '',
) {
  if (ids.length === 0) throw invalid('memberIds: Choose at least one person.');
  const found = await database.orm.$count(
    members,
    and(eq(members.organisationId, organisationId), inArray(members.id, ids)),
  );
  if (found < ids.length)
    throw new ApiError('NOT_FOUND', 'One of those people is no longer a member.');
  const isNew = sql`not exists (select 1 from assignees where assignment_id = ${assignmentId} and member_id = members.id)`;
  const viewer = await database.orm
    .select({ name: members.name })
    .from(members)
    .where(and(inArray(members.id, ids), not(isLearner), isNew))
    .get();
  if (viewer) {
    const fix = 'Leave them out, or include them in training under Manage Users.';
    throw invalid(`memberIds: ${viewer.name} is a viewer who does not train. ${fix}`);
  }
  return (assignmentId: string): Change =>
    database.orm.insert(assignees).values(ids.map((memberId) => ({ assignmentId, memberId })));
}

/** In the course's own order. All of its modules are the whole course. */
function modulesOf({ library }: Deps, { courseId, moduleIds }: NewAssignments['training'][number]) {
  const { modules } = library.requireCourse(courseId);
  for (const moduleId of moduleIds ?? []) library.requireModule({ courseId, moduleId });
  const chosen = modules.map(({ id }) => id).filter((id) => moduleIds?.includes(id) ?? true);
  return chosen.length === modules.length ? null : chosen;
}

const sameness = ({ courseId, moduleIds, audience, departmentKey, groupId, id }: Assignment) =>
  JSON.stringify([courseId, moduleIds, groupId, audience === 'people' ? id : departmentKey]);

/** Refuses one too many, or one that is there already. The change keeps that true until the commit. */
async function requireRoomFor(deps: Deps, organisationId: string, made: Assignment[]) {
  const all = [...(await listOpen(deps, organisationId)), ...made];
  if (all.length > MOST_ASSIGNMENTS) {
    throw new ApiError(
      'LIMIT_REACHED',
      `An organisation can have ${MOST_ASSIGNMENTS} assignments. Withdraw one first.`,
    );
  }
  if (
    made.some((each) => all.some((other) => other !== each && sameness(other) === sameness(each)))
  ) {
    throw new ApiError(
      'ALREADY_ASSIGNED',
      'These people already have that training. Change its due date instead.',
    );
  }
  const unseen = and(
    eq(assignments.organisationId, organisationId),
    isNull(assignments.endedAt),
    notInArray(
      assignments.id,
      all.map(({ id }) => id),
    ),
  );
  const { database } = deps;
  return [precondition(database, notExists(database.orm.select().from(assignments).where(unseen)))];
}

/** Makes one assignment for each course, with any `further` changes in the same commit. */
export async function createAssignments(
  deps: Deps,
  actor: Admin,
  asked: NewAssignments,
  further: Change[] = [],
) {
  const { orm, write } = deps.database;
  const { organisationId } = actor;
  const { audience, dueOn, days } = asked;
  const { today } = await readProgramme(deps, organisationId);
  requireAhead(dueOn, today);
  const department = audience === 'department' ? asked.department : null;
  if (audience === 'department' && !department) throw invalid('department: Choose a department.');
  const groupId = audience === 'group' ? asked.groupId : null;
  if (groupId === undefined) throw invalid('groupId: Choose a group.');
  const name =
    audience === 'people' && (await requirePeople(deps, organisationId, asked.memberIds));

  const made = asked.training.map((each): Assignment => ({
    ...{
      id: randomUUID(),
      organisationId,
      courseId: each.courseId,
      moduleIds: modulesOf(deps, each),
    },
    ...{ audience, department: department ?? null, groupId, dueOn, days },
    departmentKey: department ? labelKey(department) : null,
    ...{ createdOn: today, createdAt: deps.clock(), endedAt: null },
  }));
  const changes = made.flatMap((each) => [
    orm.insert(assignments).values(each),
    ...(name ? [name(each.id)] : []),
    auditEvent(deps, actor, { type: 'assignment.created', ...about(each) }),
  ]);
  await retryOnConflict(async () =>
    write([
      ...(groupId === null ? [] : [stillLive(deps, await requireGroup(deps, actor, groupId))]),
      ...(await requireRoomFor(deps, organisationId, made)),
      ...changes,
      ...further,
      renewNotice(deps, organisationId),
    ]),
  );
  await applyToRequirements(deps, organisationId, 'audience');
  return made.map(({ id }) => id);
}

export async function requireAssignment({ database }: Deps, { organisationId }: Admin, id: string) {
  const ours = and(
    eq(assignments.id, id),
    eq(assignments.organisationId, organisationId),
    isNull(assignments.endedAt),
  );
  const found = await database.orm.select().from(assignments).where(ours).get();
  if (found) return found;
  throw new ApiError('NOT_FOUND', 'This organisation has no such assignment.');
}

export async function changeAssignment(
  deps: Deps,
  actor: Admin,
  before: Assignment,
  { memberIds, ...timing }: Partial<Timing> & { memberIds?: string[] },
): Promise<void> {
  const { orm, write } = deps.database;
  const { id, organisationId } = before;
  const { today } = await readProgramme(deps, organisationId);
  if (timing.dueOn !== before.dueOn) requireAhead(timing.dueOn, today);
  if (memberIds && before.audience !== 'people')
    throw invalid('memberIds: This assignment names nobody.');
  const name = memberIds && (await requirePeople(deps, organisationId, memberIds, id));
  const { dueOn, days } = { ...before, ...timing };
  // Moving a date changes who is overdue, so the log keeps both.
  const details = {
    ...about(before).details,
    dueOn,
    days,
    was: { dueOn: before.dueOn, days: before.days },
  };
  await write([
    orm.update(assignments).set({ dueOn, days }).where(eq(assignments.id, id)),
    ...(name ? [orm.delete(assignees).where(eq(assignees.assignmentId, id)), name(id)] : []),
    auditEvent(deps, actor, { type: 'assignment.changed', ...about(before), details }),
    ...(name ? [renewNotice(deps, organisationId)] : []),
  ]);
  if (name) await applyToRequirements(deps, organisationId, 'audience');
  if (dueOn !== before.dueOn || days !== before.days)
    await applyToRequirements(deps, organisationId, 'dates');
}

/** Nothing more is asked of anyone. What was done under it stays on record. */
export async function withdrawAssignment(
  deps: Deps,
  actor: Admin,
  assignment: Assignment,
): Promise<void> {
  const { orm, write } = deps.database;
  await write([
    orm.update(assignments).set({ endedAt: deps.clock() }).where(eq(assignments.id, assignment.id)),
    auditEvent(deps, actor, { type: 'assignment.withdrawn', ...about(assignment) }),
    renewNotice(deps, assignment.organisationId),
  ]);
  await applyToRequirements(deps, assignment.organisationId, 'audience');
}
