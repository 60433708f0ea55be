import { sql, type SQL } from 'drizzle-orm';

// A commit changes a member and their requirements together, so these rules are written in SQL.

/** Stands for the end of an open-ended span, and for the deadline of what falls due in one. */
export const UNTIL_BACK = 1e15;

export const shownDueOn = sql<
  string | null
>`iif(duties.due_at = ${UNTIL_BACK}, null, duties.due_on)`;

export const TIMING = sql.raw(`json_object('dueOn', assignments.due_on, 'days', assignments.days)`);

/**
 * A due date under some `timing` of the row of `assignments` at hand. Whoever is there on the day that it is
 * made has its date. A starter has its days. Anyone else has its days, or its date if that is later still.
 */
export function dueFor(timing: SQL, assignedOn: SQL, isStarter: SQL): SQL {
  const date = sql`(${timing} ->> 'dueOn')`;
  const counted = sql`date(${assignedOn}, (${timing} ->> 'days') || ' days')`;
  return sql`case when ${date} is null or ${isStarter} then ${counted}
    when ${assignedOn} <= assignments.created_on then ${date} else max(${date}, ${counted}) end`;
}

/**
 * A date that falls while a member is away becomes some days after their return, and again if they are away
 * then. It stops at a span that has no end.
 */
export const afterAbsences = (memberId: SQL, day: SQL, days: SQL): SQL =>
  sql`(with recursive moves (moved_to) as (select ${day} union all
      select (select date(max(coalesce(back_on, 'no end')), ${days} || ' days') from absences
        where absences.member_id = ${memberId} and since_on <= moved_to and (back_on is null or back_on > moved_to))
      from moves where moved_to is not null)
    select max(moved_to) from moves)`;
