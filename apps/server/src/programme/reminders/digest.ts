import { seesEveryone, WEEK_MS } from '@cybershield/core';
import { and, eq, sql } from 'drizzle-orm';
import { isOpen, isOutstanding } from '../assignments/requirements';
import { countsAt, NO_COUNTS } from '../assignments/status';
import { assignments, requirements } from '../assignments/tables';
import { trainingOf } from '../assignments/view';
import { findBrand } from '../../people/branding/find';
import { members } from '../../people/members/tables';
import { mondayOf } from '../../people/calendar/calendar';
import { digestEmail, MOST_LISTED } from './emails';
import type { Reason } from './reason';
import { reminderLog } from './tables';

/** Once a week, to a manager whose team has training to do or has just done some. */
export const teamDigest: Reason = {
  isOwed: ({ clock }, { sendsDigests, today }) =>
    sendsDigests
      ? sql`${members.role} <> 'employee' and not exists (select 1 from nudges
            where nudges.member_id = ${members.id} and digest_on >= ${mondayOf(today)})
          and exists (select 1 from members as team cross join duties on duties.member_id = team.id
            where team.manager_id = ${members.id} and closed_at is null
              and (completed_at is null or completed_at > ${clock() - WEEK_MS}))`
      : sql`false`,

  async compose(deps, { today }, manager) {
    const { orm } = deps.database;
    const now = deps.clock();
    const inTeam = eq(members.managerId, manager.id);
    const completedThisWeek = sql<number>`count(*) filter (where ${requirements.completedAt} > ${now - WEEK_MS})`;
    const [figures = { counts: NO_COUNTS, completedThisWeek: 0 }] = await orm
      .select({ counts: countsAt(now), completedThisWeek })
      .from(members)
      .innerJoin(requirements, eq(requirements.memberId, members.id))
      .where(and(inTeam, isOpen));
    const rows = await orm
      .select({ name: members.name, dueOn: requirements.dueOn, assignment: assignments })
      .from(members)
      .innerJoin(requirements, eq(requirements.memberId, members.id))
      .innerJoin(assignments, eq(assignments.id, requirements.assignmentId))
      .where(and(inTeam, isOutstanding))
      .orderBy(requirements.dueAt, members.name)
      .limit(MOST_LISTED);
    const brand = await findBrand(deps, manager.organisationId);
    const behind = rows.map(({ assignment, ...row }) => ({
      ...row,
      ...trainingOf(deps, assignment, brand),
    }));
    const url = manager.accountId
      ? `${deps.settings.baseUrl}/dashboard/${seesEveryone(manager.role) ? 'admin' : 'manager'}?tab=reports`
      : undefined;
    return {
      content: digestEmail(manager, { ...figures, behind }, today, url),
      changes: [
        orm
          .update(reminderLog)
          .set({ digestOn: today })
          .where(eq(reminderLog.memberId, manager.id)),
      ],
    };
  },
};
