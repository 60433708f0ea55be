import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { byDepartment } from './count';
import { REQUIREMENT_STATUSES, statusAt } from './status';
import { requirements } from './tables';
import { matches } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { peopleFilter, peopleMatching } from '../../people/groups/filter';
import { inOrganisation, inTeamOf, ofMembers } from '../../people/members/scope';
import { members } from '../../people/members/tables';
import type { MemberActor } from '../../people/sessions/guards';
import { beneathField } from '../../people/teams/list';
import { allBut, teamAskedFor, withLeavers } from '../../people/teams/outsiders';
import { labelKey } from '../../people/members/labels';

export const NO_DEPARTMENT = '(none)';
export const NO_MANAGER = 'none';

export const requirementFilter = z.object({
  search: z.string().max(100).optional(),
  status: z.enum(REQUIREMENT_STATUSES).optional(),
  department: z
    .string()
    .optional()
    .meta({ description: `\`${NO_DEPARTMENT}\` for those with none.` }),
  managerId: z
    .string()
    .optional()
    .meta({ description: `\`${NO_MANAGER}\` for those with none.` }),
  ...peopleFilter.shape,
  beneath: beneathField,
  courseId: z.string().optional(),
  assignmentId: z.string().optional(),
});
export type RequirementFilter = z.infer<typeof requirementFilter>;

/** Requirements hold a copy of their member's spelling, and are indexed by it. */
const inDepartment = (organisationId: string, department: string) =>
  sql`${byDepartment} in (select distinct department from members
    where organisation_id = ${organisationId} and department_key = ${labelKey(department)})`;

/** Leaves these members' requirements out by id, which every index of requirements holds. */
const notOf = (memberIds: SQL) =>
  sql`${requirements.id} not in (select id from duties as theirs where theirs.member_id in ${memberIds})`;

/**
 * A condition on requirements. No filter takes a manager beyond those beneath them. `outsiders`, from
 * `findOutsiders`, changes only how quickly they are found.
 */
export function requirementsMatching(
  deps: Deps,
  actor: MemberActor,
  filter: RequirementFilter,
  outsiders?: SQL,
): SQL | undefined {
  const { search, status, department, managerId, courseId, assignmentId } = filter;
  const { organisationId } = actor;
  const named = and(
    matches(search, members.name, members.email, members.department),
    peopleMatching(filter),
  );
  const managed =
    managerId && managerId !== NO_MANAGER ? eq(members.managerId, managerId) : undefined;
  const team = teamAskedFor(actor, filter.beneath);
  const scope = outsiders
    ? allBut(actor, outsiders)
    : team
      ? inTeamOf(actor, team)
      : inOrganisation(actor);
  const isLedByMembers = Boolean(named ?? managed ?? (team && !outsiders));
  const conditions = [
    isLedByMembers
      ? ofMembers(requirements.memberId, and(scope, named, managed))
      : eq(requirements.organisationId, organisationId),
    // A leaver has no open requirement, so most reports never have to find the leavers.
    outsiders &&
      sql`iif(${requirements.closedAt} is null, ${notOf(outsiders)}, ${notOf(withLeavers(actor, outsiders))})`,
    status && eq(statusAt(deps.clock()), status),
    department &&
      (department === NO_DEPARTMENT
        ? isNull(requirements.department)
        : inDepartment(organisationId, department)),
    managerId === NO_MANAGER && isNull(requirements.managerId),
    courseId && eq(requirements.courseId, courseId),
    assignmentId && eq(requirements.assignmentId, assignmentId),
  ];
  return and(...conditions.map((each) => each || undefined));
}
