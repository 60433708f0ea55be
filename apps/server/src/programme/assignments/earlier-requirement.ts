import { sql, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { askedForAll, askedTheSame } from './asked-the-same';

// These read the rows of `assignments` and `members` at hand.

const WAS_OVERDUE = sql.raw('(prior.completed_at is null and prior.due_at <= prior.closed_at)');

const IS_LATEST = sql.raw(`not exists (select 1 from duties as later
  where later.member_id = prior.member_id and later.id <> prior.id and (later.continues_id = prior.id
    or (later.assignment_id = prior.assignment_id and later.assigned_at >= prior.closed_at)))`);

/** A reset since then ended it, unless it was overdue and the course is still not done. */
const IS_OF_THIS_CYCLE = sql`not exists (select 1 from past_cycles as past
  where past.member_id = prior.member_id and past.course_id = prior.course_id
    and past.ended_at > prior.closed_at and (past.completed_at is not null or not ${WAS_OVERDUE}))`;

/**
 * The id of the requirement whose dates a new one keeps, or null. A returner has the dates that they
 * left with. So has a mover, unless the date went by while nothing was asked of them.
 */
export function earlierRequirement(deps: Deps, now: number): SQL {
  const latest = (which: SQL) => sql`(select prior.id from duties as prior
    where prior.member_id = members.id and prior.course_id = assignments.course_id and ${which}
      and (prior.closed_because = 'left' or (prior.closed_because = 'unassigned'
        and (prior.completed_at is not null or ${WAS_OVERDUE} or prior.due_at > ${now})))
      and ${IS_LATEST} and ${IS_OF_THIS_CYCLE}
    order by prior.closed_at desc, prior.due_at limit 1)`;
  return sql`coalesce(${latest(sql`prior.assignment_id = assignments.id`)},
    ${latest(sql`assignments.created_at <= prior.closed_at and ${askedTheSame(deps)}`)})`;
}

/** A move may be made in two steps: into one group, and later out of another, whose requirement is still open. */
export const overlappingRequirement = (deps: Deps): SQL =>
  sql`(select prior.id from duties as prior join assignments as held on held.id = prior.assignment_id
    where prior.member_id = members.id and prior.course_id = assignments.course_id and prior.closed_at is null
      and held.audience in ('group', 'department') and assignments.audience in ('group', 'department')
      and ${askedForAll(deps)}
    order by prior.due_at limit 1)`;
