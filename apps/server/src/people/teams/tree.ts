import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { members } from '../members/tables';

// The tree is stored only as each member's `managerId`, so a move writes one row. These walk it.

/** A subquery of this manager's id, and that of every manager beneath them. */
export const managersFrom = (managerId: string | SQLWrapper): SQL =>
  sql`(with recursive branch (id) as (select ${managerId}
    union select below.id from branch cross join members as below
      on below.manager_id = branch.id and below.role <> 'employee')
    select id from branch)`;

/** Whether the row of `members` at hand is beneath this manager, at any depth. Leavers can be. */
export const beneath = (managerId: string | SQLWrapper): SQL =>
  sql`${members.managerId} in ${managersFrom(managerId)}`;

/** The same as `beneath`, but it walks up from the row, which is quicker for a few rows. */
export const reportsUpTo = (managerId: string): SQL =>
  sql`exists (with recursive line (id) as (select members.manager_id
    union select above.manager_id from line cross join members as above on above.id = line.id)
    select 1 from line where id = ${managerId})`;

/**
 * The id of the nearest manager above the row of `members` at hand who meets a condition, or null.
 * The condition is on `members` too, which within it is that manager.
 */
export const nearestAbove = (condition: SQL | undefined): SQL<string | null> =>
  sql`(with recursive line (id, is_found) as (select members.manager_id, false
    union select iif(${condition}, members.id, members.manager_id), (${condition}) is true
      from line cross join members on members.id = line.id where not is_found)
    select id from line where is_found)`;
