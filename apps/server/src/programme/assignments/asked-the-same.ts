import { sql, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';

// These compare the row of `assignments` at hand with a requirement named `prior`.

/** The modules that the assignment asks for, as rows named `asked`. */
function asked({ library }: Deps): SQL {
  const courses = library.courses.map(({ id, modules }) => [id, modules.map((each) => each.id)]);
  const wholeCourse = sql`${JSON.stringify(Object.fromEntries(courses))} -> ('$."' || assignments.course_id || '"')`;
  return sql`json_each(coalesce(assignments.module_ids, ${wholeCourse})) as asked`;
}

const WAS_ASKED = sql.raw(`(select was.module_ids is null
    or asked.value in (select value from json_each(was.module_ids))
  from assignments as was where was.id = prior.assignment_id)`);

const IS_STILL_TO_DO = sql.raw(`prior.completed_at is null and not exists (
  select 1 from course_summaries join module_records as record using (member_id, course_id, cycle)
  where member_id = prior.member_id and course_id = prior.course_id
    and record.module_id = asked.value and record.completed_at is not null)`);

/** It asked for all that is asked now. */
export const askedForAll = (deps: Deps): SQL =>
  sql`not exists (select 1 from ${asked(deps)} where not ${WAS_ASKED})`;

/** It asked for all that is asked now, or for some of it that is still to do. */
export const askedTheSame = (deps: Deps): SQL =>
  sql`(${askedForAll(deps)} or exists (select 1 from ${asked(deps)} where ${WAS_ASKED} and ${IS_STILL_TO_DO}))`;
