import { sql, type SQL } from 'drizzle-orm';

// These read the rows of `assignments` and `members` at hand, and `offer`, which lists its modules.

const WAS_OVERDUE = sql.raw('(prior.completed_at is null and prior.due_at <= prior.closed_at)');

const IS_LATEST = sql.raw(`not exists (select 1 from duties as later
  where later.member_id = prior.member_id and later.id <> prior.id and (later.continues_id = prior.id
    or (later.assignment_id = prior.assignment_id and later.assigned_at >= prior.closed_at)))`);

/** A reset since then ended it, unless it was overdue and the course is still not done. */
const IS_OF_THIS_CYCLE = sql`not exists (select 1 from past_cycles as past
  where past.member_id = prior.member_id and past.course_id = prior.course_id
    and past.ended_at > prior.closed_at and (past.completed_at is not null or not ${WAS_OVERDUE}))`;

/** It asked for all that is asked now, or for some of it that is still to do. */
const ASKED_THE_SAME = sql.raw(`(select was.module_ids is null
    or not exists (select 1 from json_each(offer.value, '$.moduleIds') as asked
      where asked.value not in (select value from json_each(was.module_ids)))
    or exists (select 1 from json_each(offer.value, '$.moduleIds') as asked
      where asked.value in (select value from json_each(was.module_ids))
        and not exists (select 1 from course_summaries join module_records as record using (member_id, course_id, cycle)
          where member_id = prior.member_id and course_id = prior.course_id
            and record.module_id = asked.value and record.completed_at is not null))
  from assignments as was where was.id = prior.assignment_id)`);

/**
 * The id of the closed requirement that a new one continues, or null. A returner has the dates that they
 * left with. So has a mover, unless the date went by while nothing was asked of them.
 */
export function earlierRequirement(now: number): SQL {
  const latest = (which: SQL) => sql`(select prior.id from duties as prior
    where prior.member_id = members.id and prior.course_id = assignments.course_id and ${which}
      and (prior.closed_because = 'left' or (prior.closed_because = 'unassigned'
        and (prior.completed_at is not null or ${WAS_OVERDUE} or prior.due_at > ${now})))
      and ${IS_LATEST} and ${IS_OF_THIS_CYCLE}
    order by prior.closed_at desc, prior.due_at limit 1)`;
  return sql`coalesce(${latest(sql`prior.assignment_id = assignments.id`)},
    ${latest(sql`assignments.created_at <= prior.closed_at and ${ASKED_THE_SAME}`)})`;
}
