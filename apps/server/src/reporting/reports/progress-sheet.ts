import { and, eq, gt, ne, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { inPages } from '../../platform/db/pages';
import type { Deps } from '../../platform/deps';
import type { Sheet } from '../../platform/exports/csv';
import { isAway } from '../../people/absences/away';
import { members } from '../../people/members/tables';
import { dayOf } from '../../people/calendar/calendar';
import { isLearner } from '../../people/members/seats';

const PAGE = 250;
const managers = alias(members, 'managers');

const passes = sql<string>`(select json_group_object(record.course_id || '/' || record.module_id, record.completed_at)
  from course_summaries as summary join module_records as record using (member_id, course_id, cycle)
  where summary.member_id = ${members.id} and record.completed_at is not null)`;

/** A row for each current member, with the day on which they passed each module in this cycle. */
export function progressSheet(
  { database, library, clock }: Deps,
  whom: SQL | undefined,
  timeZone: string,
): Sheet {
  const modules = library.courses.flatMap((course) =>
    course.modules.map(({ id, title }) => ({ key: `${course.id}/${id}`, title })),
  );
  const today = dayOf(clock(), timeZone);
  const read = (last?: { id: string }) =>
    database.orm
      .select({
        id: members.id,
        name: members.name,
        email: members.email,
        department: members.department,
        manager: managers.name,
        passes,
        away: sql<string | null>`iif(${isAway(today)}, 'Yes', null)`,
      })
      .from(members)
      .leftJoin(managers, eq(managers.id, members.managerId))
      .where(
        and(whom, isLearner, ne(members.status, 'deactivated'), gt(members.id, last?.id ?? '')),
      )
      .orderBy(members.id)
      .limit(PAGE);
  async function* pages() {
    for await (const rows of inPages<Awaited<ReturnType<typeof read>>[number]>(read)) {
      yield rows.map(({ name, email, department, manager, passes, away }) => {
        const times = JSON.parse(passes) as Record<string, number>;
        const days = modules.map(({ key }) => (times[key] ? dayOf(times[key], timeZone) : null));
        return [name, email, department, manager, days.filter(Boolean).length, ...days, away];
      });
    }
  }
  return {
    headings: [
      'Name',
      'Email',
      'Department',
      'Manager',
      'Modules done',
      ...modules.map(({ title }) => title),
      'Away',
    ],
    pages: pages(),
  };
}
