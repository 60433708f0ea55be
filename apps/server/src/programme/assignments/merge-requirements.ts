import { and, eq, inArray, notInArray, sql } from 'drizzle-orm';
import { insertMany } from '../../platform/db/insert-many';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { rulesNotMet } from '../../people/groups/merge';
import type { Member } from '../../people/members/tables';
import { askedTheSame } from './asked-the-same';
import { joinRequirements, type Merging } from './join-requirements';
import { assignees, assignments, requirements } from './tables';

/** The changes that give the kept member all that was asked of either. */
export async function mergeRequirements(
  deps: Deps,
  merged: Member,
  duplicateId: string,
  isOvertaken: Merging['isOvertaken'],
): Promise<Change[]> {
  const { database, clock } = deps;
  const { orm } = database;
  const { id: keptId, department } = merged;
  const theirs = inArray(requirements.memberId, [keptId, duplicateId]);
  const read = await orm
    .select({ requirement: requirements, assignment: assignments })
    .from(requirements)
    .innerJoin(assignments, eq(assignments.id, requirements.assignmentId))
    .where(theirs);
  const both = read.map(({ requirement }) => requirement);
  const same = await orm.all<{ id: number; assignmentId: string }>(
    sql`select prior.id, assignments.id as assignmentId from duties as prior
      join assignments on assignments.id in (select assignment_id from duties where ${theirs})
      where prior.member_id in (${keptId}, ${duplicateId}) and ${askedTheSame(deps)}`,
  );
  const begun = both.filter(({ heldUntil }) => heldUntil === null || heldUntil <= clock());
  const joined = joinRequirements(begun, {
    askedTheSame: ({ id }, assignmentId) =>
      same.some((each) => each.id === id && each.assignmentId === assignmentId),
    ...{ keptId, department, isOvertaken, now: clock() },
    groupsLeft: await rulesNotMet(deps, merged),
    assignments: new Map(read.map(({ assignment }) => [assignment.id, assignment])),
  });
  const closed = both.filter(({ closedAt }) => closedAt !== null).length;
  const named = orm
    .select({ id: assignees.assignmentId })
    .from(assignees)
    .where(eq(assignees.memberId, keptId));
  return [
    precondition(
      database,
      sql`(select count(*), count(closed_at) from ${requirements} where ${theirs}) = (${both.length}, ${closed})`,
    ),
    orm.delete(requirements).where(theirs),
    insertMany(database, requirements, joined),
    orm
      .update(assignees)
      .set({ memberId: keptId })
      .where(and(eq(assignees.memberId, duplicateId), notInArray(assignees.assignmentId, named))),
  ];
}
