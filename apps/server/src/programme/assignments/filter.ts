import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { byDepartment } from './count';
import { REQUIREMENT_STATUSES, statusAt } from './status';
import { requirements } from './tables';
import { matches } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { peopleFilter, peopleMatching } from '../../people/groups/filter';
import { ofMembers, overseen } from '../../people/members/scope';
import { members } from '../../people/members/tables';
import type { MemberActor } from '../../people/sessions/guards';
import { seesEveryone } from '@cybershield/core';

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
  courseId: z.string().optional(),
  assignmentId: z.string().optional(),
});
export type RequirementFilter = z.infer<typeof requirementFilter>;

/** A condition on requirements. No filter takes a manager beyond their own team. */
export function requirementsMatching(
  deps: Deps,
  actor: MemberActor,
  filter: RequirementFilter,
): SQL | undefined {
  const { search, status, department, managerId, courseId, assignmentId } = filter;
  const { organisationId } = actor;
  const named = and(
    matches(search, members.name, members.email, members.department),
    peopleMatching(filter),
  );
  const managed =
    managerId && managerId !== NO_MANAGER ? eq(members.managerId, managerId) : undefined;
  const conditions = [
    named || managed || !seesEveryone(actor.role)
      ? ofMembers(requirements.memberId, and(overseen(actor), named, managed))
      : eq(requirements.organisationId, organisationId),
    status && eq(statusAt(deps.clock()), status),
    department &&
      (department === NO_DEPARTMENT
        ? isNull(requirements.department)
        : eq(byDepartment, department)),
    managerId === NO_MANAGER && isNull(requirements.managerId),
    courseId && eq(requirements.courseId, courseId),
    assignmentId && eq(requirements.assignmentId, assignmentId),
  ];
  return and(...conditions.map((each) => each || undefined));
}
