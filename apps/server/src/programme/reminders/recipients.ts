import { and, eq, isNotNull, not, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { isAtWork } from '../../people/absences/away';
import type { Day } from '../../people/calendar/calendar';
import { isCurrent } from '../../people/members/scope';
import { members } from '../../people/members/tables';
import { nearestAbove } from '../../people/teams/tree';

// Mail about someone goes to the nearest manager above them who can be written to, or else to the admins.

/** Whether the row of `members` at hand can be sent mail about training today. */
export const canBeMailed = (today: Day): SQL =>
  sql`(${and(isCurrent, isNotNull(members.email), isAtWork(today))})`;

/** Who gets the mail about the row of `members` at hand. Null stands for the admins. */
export const recipientFor = (today: Day) => nearestAbove(canBeMailed(today));

export const mailableAdmins = (organisationId: string, today: Day) =>
  and(eq(members.organisationId, organisationId), eq(members.role, 'admin'), canBeMailed(today));

/** A member, or the columns of one. */
export type Recipient = Record<'id' | 'role' | 'organisationId', string | SQLWrapper>;

/**
 * A subquery of the managers whose people's mail comes to this recipient: themselves, and those beneath
 * who cannot be written to. An admin also stands in for those at the top who meet `isForAdmins`.
 */
export function managersCoveredBy(
  { id, role, organisationId }: Recipient,
  today: Day,
  isForAdmins: SQL = not(canBeMailed(today)),
): SQL {
  const isManager = sql`${members.role} <> 'employee' and ${isCurrent}`;
  return sql`(with recursive covered (id) as (select ${id}
    union select members.id from members where ${role} = 'admin' and members.manager_id is null
      and members.organisation_id = ${organisationId} and ${isManager} and ${isForAdmins}
    union select members.id from covered cross join members on members.manager_id = covered.id
      and ${isManager} and not ${canBeMailed(today)})
    select id from covered)`;
}

/** The name of the manager of the row of `members` at hand. */
export const managerName = sql<
  string | null
>`(select name from members as manager where manager.id = members.manager_id)`;
