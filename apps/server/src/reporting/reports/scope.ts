import { and, eq } from 'drizzle-orm';
import { findBrand } from '../../people/branding/find';
import { peopleMatching } from '../../people/groups/filter';
import type { MemberActor } from '../../people/sessions/guards';
import type { Deps } from '../../platform/deps';
import { type RequirementFilter, requirementsMatching } from '../../programme/assignments/filter';
import { assignments } from '../../programme/assignments/tables';
import { readProgramme } from '../../programme/settings/settings';
import { seesEveryone } from '@cybershield/core';

/** Which requirements a report covers, and how its organisation writes titles and dates. */
export async function scopeOf(deps: Deps, actor: MemberActor, filter: RequirementFilter) {
  const { organisationId } = actor;
  const [brand, { timeZone, today }] = await Promise.all([
    findBrand(deps, organisationId),
    readProgramme(deps, organisationId),
  ]);
  const { search, status, department, managerId, courseId, assignmentId } = filter;
  const isWhole =
    seesEveryone(actor.role) &&
    !(search || status || department || managerId || peopleMatching(filter));
  return {
    ...{ which: requirementsMatching(deps, actor, filter), brand, timeZone, today },
    /** Set where it covers some assignments whole, whose running totals can then be read. */
    wholeAssignments: isWhole
      ? and(
          eq(assignments.organisationId, organisationId),
          courseId ? eq(assignments.courseId, courseId) : undefined,
          assignmentId ? eq(assignments.id, assignmentId) : undefined,
        )
      : undefined,
  };
}
export type ReportScope = Awaited<ReturnType<typeof scopeOf>>;
