import { and, eq, gte, inArray, isNull, lt, or, sql } from 'drizzle-orm';
import { assignments, requirements, type Requirement } from '../../programme/assignments/tables';
import { UNTIL_BACK } from '../../programme/assignments/due';
import { trainingOf } from '../../programme/assignments/view';
import type { Sheet } from '../../platform/exports/csv';
import { dayOf } from '../../people/calendar/calendar';
import { countOutcome, departmentOf, type Outcome } from './figures';
import type { Period } from './period';
import { sheetOf, type Pack } from './sheet';

const ENDINGS = {
  reset: 'A new cycle began',
  left: 'Deactivated',
  unassigned: 'No longer applied to them',
  withdrawn: 'Withdrawn',
  continued: 'Continued in another row',
};

/** As it stood at the end of the period, or when it was closed if that came first. */
function outcomeOf(requirement: Requirement, period: Period): Outcome {
  const { completedAt, dueOn, dueAt, closedAt, awayAt, backAt } = requirement;
  const { end, to, today } = period;
  if (completedAt !== null && completedAt < end)
    return completedAt < dueAt ? 'Completed on time' : 'Completed late';
  const last = Math.min(end - 1, closedAt ?? end);
  if (awayAt !== null && backAt !== null && awayAt <= last && last < backAt) return 'Away';
  if (closedAt !== null && closedAt < end)
    return dueAt <= closedAt ? 'Overdue' : 'Ended before it was due';
  // By the day, since the time zone may have changed since.
  return dueOn <= to && dueOn < today ? 'Overdue' : 'Not yet due';
}

export function assignmentsSheet(pack: Pack): Sheet {
  const { deps, period, brand, figures } = pack;
  const day = (time: number | null) =>
    time === null || time >= period.end ? null : dayOf(time, period.timeZone);
  const wasInForce = and(
    lt(requirements.assignedAt, period.end),
    or(isNull(requirements.closedAt), gte(requirements.closedAt, period.start)),
    // Of requirements that continue one another, the latest speaks for them all.
    sql`not exists (select 1 from duties as later where later.member_id = ${requirements.memberId}
      and later.continues_id = ${requirements.id} and later.assigned_at < ${period.end})`,
  );
  return sheetOf(
    pack,
    ['Training', 'Assigned', 'Due', 'Completed', 'Outcome', 'Ended', 'Why it ended'],
    (ids) =>
      deps.database.orm
        .select({
          memberId: requirements.memberId,
          requirement: requirements,
          moduleIds: assignments.moduleIds,
        })
        .from(requirements)
        .innerJoin(assignments, eq(assignments.id, requirements.assignmentId))
        .where(and(inArray(requirements.memberId, ids), wasInForce))
        .orderBy(requirements.memberId, requirements.id),
    ({ requirement, moduleIds }, member) => {
      const { title } = trainingOf(deps, { ...requirement, moduleIds }, brand);
      const outcome = outcomeOf(requirement, period);
      countOutcome(figures.byTraining, title, outcome);
      countOutcome(figures.byDepartment, departmentOf(figures, member.department), outcome);
      figures.assigned.add(member.id);
      const ended = day(requirement.closedAt);
      return [
        title,
        requirement.assignedOn,
        requirement.dueAt === UNTIL_BACK ? 'After their return' : requirement.dueOn,
        day(requirement.completedAt),
        outcome,
        ended,
        ended && requirement.closedBecause && ENDINGS[requirement.closedBecause],
      ];
    },
  );
}
