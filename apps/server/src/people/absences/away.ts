import { and, eq, gt, isNull, or, sql, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import type { Day } from '../calendar/calendar';
import { members } from '../members/tables';
import { absences } from './tables';

const covers = (day: Day) =>
  sql`absences.since_on <= ${day} and (absences.back_on is null or absences.back_on > ${day})`;

/** Whether the row of `members` at hand is away on a day, which may be past. */
export const isAway = (day: Day): SQL<boolean> =>
  sql`exists (select 1 from absences where absences.member_id = members.id and ${covers(day)})`;

/** The same for a query over many members, which it can lead. */
export const isAmongAway = (organisationId: string, day: Day): SQL =>
  sql`(members.id in (select member_id from absences where absences.organisation_id = ${organisationId} and ${covers(day)}))`;

export const hasStarted = (day: Day): SQL<boolean> =>
  sql`(members.starts_on is null or members.starts_on <= ${day})`;

/** Whether they have started, and are not away. Mail about training needs this. */
export const isAtWork = (day: Day): SQL<boolean> =>
  sql`(${hasStarted(day)} and not ${isAway(day)})`;

export const isMemberAtWork = async ({ database }: Deps, memberId: string, day: Day) =>
  (await database.orm.$count(members, and(eq(members.id, memberId), isAtWork(day)))) > 0;

/** The spans that are under way or still to come. A member has one at most. */
export const isCurrent = (today: Day) =>
  and(isNull(absences.endedAt), or(isNull(absences.backOn), gt(absences.backOn, today)));

/** An organisation's current spans, by member. */
export async function readAbsences({ database }: Deps, organisationId: string, today: Day) {
  const { memberId, from, until, setBy } = absences;
  const rows = await database.orm
    .select({ memberId, from, until, setBy })
    .from(absences)
    .where(and(eq(absences.organisationId, organisationId), isCurrent(today)));
  return new Map(rows.map(({ memberId, ...span }) => [memberId, span]));
}
