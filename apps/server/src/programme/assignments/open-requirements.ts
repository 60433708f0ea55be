import { DAY_MS } from '@cybershield/core';
import { sql, type SQL } from 'drizzle-orm';
import { endOf, timeOn } from '../../people/calendar/calendar';
import { daysInSql } from '../../people/calendar/days-in-sql';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { ProgrammeNow } from '../settings/settings';
import { dueFor, TIMING } from './due';
import { insertRequirements } from './insert-requirements';
import type { Assignment } from './tables';

/** An unfinished requirement gives way to a start date that is later than it and not yet past. */
export const startsAfresh = (requirement: 'duties' | 'earlier', today: string): SQL => {
  const row = sql.raw(requirement);
  return sql`(${row}.completed_at is null and members.starts_on >= ${today} and members.starts_on > ${row}.assigned_on)`;
};

interface Opening {
  /** The open assignments. */
  open: Assignment[];
  /** Which pairs of rows of `assignments` and `members` get a requirement. */
  which: SQL | undefined;
  /** The id of the requirement whose dates it keeps, if any. It continues one that is closed. */
  earlierId: SQL;
}

/** The change that gives members new requirements. A start date that is still to come holds them back. */
export function openRequirements(
  deps: Deps,
  programme: ProgrammeNow,
  { open, which, earlierId }: Opening,
): Change {
  const now = deps.clock();
  const { today, timeZone } = programme;
  const inSql = daysInSql(programme);
  const offers = open.map(({ id, createdOn }) => [id, endOf(createdOn, timeZone)]);
  const cameLater = sql`(members.created_at >= offer.value ->> 1 or members.starts_on >= assignments.created_on)`;
  const cameWithin = (days: SQL) => sql`(members.starts_on >= date(${today}, -${days} || ' days')
    or members.created_at >= ${timeOn(today, 0, timeZone)} - ${days} * ${DAY_MS})`;
  // A newcomer may be given their department or group some days after they are added.
  const isJustHere = sql`(${cameWithin(sql`0`)} or (${cameWithin(sql`assignments.days`)}
    and not exists (select 1 from duties where duties.member_id = members.id)))`;
  const isStarter = sql`((${cameLater} and ${isJustHere}) is true)`;
  const beginsOn = sql`max(${today}, coalesce(members.starts_on, ''))`;
  const keeps = sql`earlier.id is not null and ${startsAfresh('earlier', today)} is not true`;

  const chosen = sql`with chosen as materialized (
    select members.organisation_id, members.id as member_id, members.name, members.department, members.manager_id,
      assignments.id as assignment_id, assignments.course_id, ${TIMING} as timing,
      ${beginsOn} as begins_on, ${isStarter} as is_starter, ${dueFor(TIMING, beginsOn, isStarter)} as due_on,
      iif(${keeps}, earlier.id, null) as kept_id, iif(earlier.closed_at is null, null, earlier.id) as continues_id
    from json_each(${JSON.stringify(offers)}) as offer
    cross join assignments on assignments.id = offer.value ->> 0
    cross join members on ${which}
    left join duties as earlier on earlier.id = ${earlierId}) select * from chosen`;
  const heldUntil = sql`iif(begins_on > ${today}, ${inSql.startOf(sql`begins_on`)}, null)`;
  const isResumed = sql`kept.assignment_id = chosen.assignment_id and kept.completed_at is null`;

  return insertRequirements(
    deps,
    {
      ...{ organisationId: sql`chosen.organisation_id`, memberId: sql`chosen.member_id` },
      ...{ assignmentId: sql`chosen.assignment_id`, courseId: sql`chosen.course_id` },
      ...{ memberName: sql`chosen.name`, department: sql`chosen.department` },
      ...{ managerId: sql`chosen.manager_id`, continuesId: sql`chosen.continues_id` },
      ...{ heldUntil, assignedAt: sql`coalesce(${heldUntil}, ${now})` },
      assignedOn: sql`coalesce(kept.assigned_on, begins_on)`,
      dueOn: sql`coalesce(kept.due_on, chosen.due_on)`,
      dueAt: sql`coalesce(kept.due_at, ${inSql.endOf(sql`chosen.due_on`)})`,
      isStarter: sql`iif(kept.id is null, chosen.is_starter, kept.is_starter)`,
      // `setDates` then applies any change that was made to the assignment meanwhile.
      timing: sql`iif(${isResumed}, kept.timing, chosen.timing)`,
      ...{ usualDueOn: sql`kept.usual_due_on`, daysAfterReturn: sql`kept.days_after_return` },
      ...{ awayAt: null, backAt: null, remindedOn: sql`kept.reminded_on`, isReminderRequested: 0 },
      ...{ isStarted: 0, completedModules: 0, completedAt: sql`kept.completed_at` },
    },
    sql`(${chosen}) as chosen left join duties as kept on kept.id = chosen.kept_id`,
  );
}
