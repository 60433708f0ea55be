import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import { findBrand } from '../../people/branding/find';
import { peopleFilter, peopleMatching } from '../../people/groups/filter';
import type { MemberActor } from '../../people/sessions/guards';
import { findOutsiders, teamAskedFor, withLeavers } from '../../people/teams/outsiders';
import type { Deps } from '../../platform/deps';
import {
  requirementFilter,
  type RequirementFilter,
  requirementsMatching,
} from '../../programme/assignments/filter';
import { assignments } from '../../programme/assignments/tables';
import { readProgramme } from '../../programme/settings/settings';

/** The filters of the reports on answers, which follow people and not their requirements. */
export const whoseAnswers = peopleFilter.extend({ beneath: requirementFilter.shape.beneath });
export type WhoseAnswers = z.infer<typeof whoseAnswers>;

/** Which requirements a report covers, and how its organisation writes titles and dates. */
export async function scopeOf(deps: Deps, actor: MemberActor, filter: RequirementFilter) {
  const { organisationId } = actor;
  const team = teamAskedFor(actor, filter.beneath);
  const [outsiders, brand, { timeZone, today }] = await Promise.all([
    findOutsiders(deps, actor, team),
    findBrand(deps, organisationId),
    readProgramme(deps, organisationId),
  ]);
  const { search, status, department, managerId, courseId, assignmentId } = filter;
  const isWhole =
    (!team || outsiders) &&
    !(search || status || department || managerId || peopleMatching(filter));
  return {
    ...{ which: requirementsMatching(deps, actor, filter, outsiders), brand, timeZone, today },
    /** Set where it covers some assignments whole, whose running totals can then be read. */
    wholeAssignments: isWhole
      ? and(
          eq(assignments.organisationId, organisationId),
          courseId ? eq(assignments.courseId, courseId) : undefined,
          assignmentId ? eq(assignments.id, assignmentId) : undefined,
        )
      : undefined,
    /** The few members to take out of those totals, for a manager of nearly everyone. */
    leftOut: outsiders && withLeavers(actor, outsiders),
  };
}
export type ReportScope = Awaited<ReturnType<typeof scopeOf>>;
