import { addDays, brandedTitle, timeSchema, type Brand, type Due } from '@cybershield/core';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { readToday } from '../../people/calendar/today';
import { findBrand } from '../../people/branding/find';
import type { Deps } from '../../platform/deps';
import { areLive } from '../../people/groups/find';
import { groupRefSchema } from '../../people/groups/membership';
import { groups } from '../../people/groups/tables';
import { members } from '../../people/members/tables';
import { countByAssignment } from './count';
import { UNTIL_BACK } from './due';
import { isOutstanding, listOpen } from './requirements';
import { countsSchema, hasBegun, isAwayAt, sumOf } from './status';
import { assignees, assignments, requirements, type Assignment } from './tables';

export const assignmentSchema = z
  .object({
    id: z.string(),
    courseId: z.string(),
    moduleIds: z.array(z.string()).nullable().meta({ description: 'Null for the whole course.' }),
    title: z.string(),
    audience: z.enum(assignments.audience.enumValues),
    department: z.string().nullable(),
    group: z.object(groupRefSchema.shape).nullable(),
    people: z.array(z.object({ id: z.string(), name: z.string() })),
    dueOn: z.iso.date().nullable(),
    days: z.int(),
    createdAt: timeSchema,
    counts: countsSchema,
  })
  .meta({ id: 'Assignment' });

/** What an assignment asks for, in words, and how many modules that is. */
export function trainingOf(
  { library }: Deps,
  { courseId, moduleIds }: Pick<Assignment, 'courseId' | 'moduleIds'>,
  brand: Brand | null,
) {
  const { title: own = courseId, modules = [] } =
    library.courses.find(({ id }) => id === courseId) ?? {};
  const title = brandedTitle(own, brand);
  const chosen = modules
    .filter(({ id }) => moduleIds?.includes(id) ?? true)
    .map((each) => each.title);
  const part = chosen.length > 2 ? `${chosen.length} modules` : chosen.join(' and ');
  return { title: moduleIds ? `${title}: ${part}` : title, totalModules: chosen.length };
}

export async function listAssignments(
  deps: Deps,
  organisationId: string,
): Promise<z.infer<typeof assignmentSchema>[]> {
  const { orm } = deps.database;
  const [brand, open, figures, named, audiences] = await Promise.all([
    findBrand(deps, organisationId),
    listOpen(deps, organisationId),
    countByAssignment(deps, eq(requirements.organisationId, organisationId)),
    orm
      .select({ assignmentId: assignments.id, person: { id: members.id, name: members.name } })
      .from(assignments)
      .innerJoin(assignees, eq(assignees.assignmentId, assignments.id))
      .innerJoin(members, eq(members.id, assignees.memberId))
      .where(eq(assignments.organisationId, organisationId))
      .orderBy(members.name),
    orm.select({ id: groups.id, name: groups.name }).from(groups).where(areLive(organisationId)),
  ]);
  return open.map(
    ({ id, courseId, moduleIds, audience, department, groupId, dueOn, days, createdAt }) => ({
      ...{ id, courseId, moduleIds, audience, department, dueOn, days },
      title: trainingOf(deps, { courseId, moduleIds }, brand).title,
      group: audiences.find((group) => group.id === groupId) ?? null,
      people: named.filter((each) => each.assignmentId === id).map(({ person }) => person),
      createdAt: new Date(createdAt).toISOString(),
      counts: sumOf(figures.filter((each) => each.assignmentId === id)),
    }),
  );
}

/** What a member has yet to finish, soonest first. */
export const listOutstanding = ({ database, clock }: Deps, memberId: string) =>
  database.orm
    .select({
      requirement: requirements,
      moduleIds: assignments.moduleIds,
      days: assignments.days,
      isAway: isAwayAt(clock()).mapWith(Boolean),
    })
    .from(requirements)
    .innerJoin(assignments, eq(assignments.id, requirements.assignmentId))
    .where(and(eq(requirements.memberId, memberId), isOutstanding, hasBegun(clock())))
    .orderBy(requirements.dueAt, requirements.id);

export async function listDue(deps: Deps, memberId: string): Promise<Due[]> {
  const outstanding = await listOutstanding(deps, memberId);
  const away = outstanding.find(({ isAway }) => isAway);
  const today = away && (await readToday(deps, away.requirement.organisationId));
  return outstanding.map(({ requirement, moduleIds, days, isAway }) => {
    const { courseId, dueOn, dueAt, daysAfterReturn } = requirement;
    // With no day set for their return, this is the soonest that it can be due.
    const isPutOff = today && dueAt === UNTIL_BACK && dueOn < today;
    return {
      ...{ courseId, moduleIds, dueOn: isPutOff ? addDays(today, daysAfterReturn ?? days) : dueOn },
      isOverdue: dueAt <= deps.clock() && !isAway,
      ...(isAway && { isAway }),
    };
  });
}
