import { addDays, WEEK_MS } from '@cybershield/core';
import { and, countDistinct, eq, ne, not, or, sql, type SQL } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { isAtWork } from '../../people/absences/away';
import { findBrand } from '../../people/branding/find';
import { mondayOf } from '../../people/calendar/calendar';
import { members, type Member } from '../../people/members/tables';
import { managersFrom } from '../../people/teams/tree';
import { isOpen, isOutstanding } from '../assignments/requirements';
import { countsAt, NO_COUNTS } from '../assignments/status';
import { assignments, requirements } from '../assignments/tables';
import { trainingOf } from '../assignments/view';
import type { ProgrammeNow } from '../settings/settings';
import { digestEmail, MOST_LISTED, MOST_RAISED, type TeamWeek } from './digest-email';
import { dashboardOf } from './place';
import type { Reason } from './reason';
import { managerName, managersCoveredBy, type Recipient } from './recipients';
import { reminderLog } from './tables';

const MOST_COVERED_NAMED = 10;
const ofMember = eq(requirements.memberId, members.id);
/** Conditions on a member and a requirement of theirs, for one reader's digest. */
function partsOf(reader: Recipient, { today, escalationDays, forwardsReminders }: ProgrammeNow) {
  // Unless mail is forwarded, the admins stand in only for a manager who is away.
  const covered = managersCoveredBy(
    reader,
    today,
    forwardsReminders ? undefined : not(isAtWork(today)),
  );
  const nextLevel = sql`(select id from members as manager where manager.manager_id in ${covered}
    and manager.role <> 'employee')`;
  return {
    covered,
    isOwn: sql`(${members.managerId} in ${covered} and ${isAtWork(today)})`,
    isRaised:
      escalationDays === null
        ? sql`false`
        : sql`(${members.managerId} in ${nextLevel} and ${isAtWork(today)}
          and ${requirements.dueOn} <= ${addDays(today, -escalationDays)})`,
  };
}

/** Led by the members, of whom the conditions pick few. */
const anyRequirement = (which: SQL | undefined) =>
  sql`exists (select 1 from ${members} cross join ${requirements} on ${ofMember} where ${which})`;

async function readWeek(deps: Deps, programme: ProgrammeNow, reader: Member): Promise<TeamWeek> {
  const { orm } = deps.database;
  const now = deps.clock();
  const { covered, isOwn, isRaised } = partsOf(reader, programme);
  const brand = await findBrand(deps, reader.organisationId);
  const select = <Fields extends Record<string, SQL | Record<string, SQL>>>(fields: Fields) =>
    orm.select(fields).from(members).crossJoin(requirements);

  async function soonest(which: SQL | undefined, most: number) {
    const rows = await orm
      .select({
        name: members.name,
        managerName: sql<string>`${managerName}`,
        dueOn: requirements.dueOn,
        assignment: assignments,
      })
      .from(members)
      .crossJoin(requirements)
      .innerJoin(assignments, eq(assignments.id, requirements.assignmentId))
      .where(and(ofMember, which, isOutstanding))
      .orderBy(requirements.dueAt, members.name)
      .limit(most);
    const [{ total = 0 } = {}] = await select({ total: countDistinct(requirements.id) }).where(
      and(ofMember, which, isOutstanding),
    );
    const listed = rows.map(({ assignment, ...row }) => ({
      ...row,
      ...trainingOf(deps, assignment, brand),
    }));
    return { listed, total };
  }

  const completedThisWeek = sql<number>`count(*) filter (where ${requirements.completedAt} > ${now - WEEK_MS})`;
  const isCounted = sql`${members.managerId} in (select id from ${managersFrom(reader.id)} union select id from ${covered})`;
  const [figures = { counts: NO_COUNTS, completedThisWeek: 0 }] = await select({
    counts: countsAt(now),
    completedThisWeek,
  }).where(and(ofMember, isCounted, isAtWork(programme.today), isOpen));
  const standsInFor = await orm
    .select({ name: members.name })
    .from(members)
    .where(
      and(
        sql`${members.id} in ${covered}`,
        ne(members.id, reader.id),
        sql`exists (select 1 from members as report where report.manager_id = members.id)`,
      ),
    )
    .orderBy(members.name)
    .limit(MOST_COVERED_NAMED);
  return {
    ...figures,
    raised: await soonest(isRaised, MOST_RAISED),
    own: await soonest(and(isOwn, not(isRaised)), MOST_LISTED),
    standsInFor: standsInFor.map(({ name }) => name),
    escalationDays: programme.escalationDays,
  };
}

/**
 * Once a week, to a manager whose own people have training to do or have just done some, or with whom
 * someone further down is raised.
 */
export const teamDigest: Reason = {
  isOwed({ clock }, programme) {
    if (!programme.sendsDigests) return sql`false`;
    const reader = {
      id: sql`reader.id`,
      role: sql`reader.role`,
      organisationId: programme.organisationId,
    };
    const { isOwn, isRaised } = partsOf(reader, programme);
    const isInHand = or(
      isOutstanding,
      and(isOpen, sql`${requirements.completedAt} > ${clock() - WEEK_MS}`),
    );
    return sql`${members.role} <> 'employee' and not exists (select 1 from nudges
        where nudges.member_id = ${members.id} and digest_on >= ${mondayOf(programme.today)})
      and exists (select 1 from members as reader where reader.id = ${members.id}
        and (${anyRequirement(and(isOwn, isInHand))} or ${anyRequirement(and(isRaised, isOutstanding))}))`;
  },

  async compose(deps, programme, manager) {
    const { today } = programme;
    const url = manager.accountId ? dashboardOf(deps, manager, 'reports') : undefined;
    return {
      content: digestEmail(manager, await readWeek(deps, programme, manager), today, url),
      changes: [
        deps.database.orm
          .update(reminderLog)
          .set({ digestOn: today })
          .where(eq(reminderLog.memberId, manager.id)),
      ],
    };
  },
};
