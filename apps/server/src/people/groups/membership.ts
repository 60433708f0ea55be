import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { members } from '../members/tables';

/** Whether the row of `members` at hand, or another table's `memberId`, is in a group now. */
export const inGroup = (groupId: string, memberId: SQLWrapper = members.id): SQL =>
  sql`${memberId} in (select member_id from group_members where group_id = ${groupId} and ended_at is null)`;
