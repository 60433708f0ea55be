import { sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import {
  assignments,
  requirements,
  requirementMovements,
} from '../../programme/assignments/tables';
import type { Deps } from '../../platform/deps';
import { dayOf } from '../../people/calendar/calendar';
import type { ReportScope } from './scope';

const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;

export const trendSchema = z
  .object({
    points: z.array(
      z.object({ day: z.iso.date(), assigned: z.int(), completed: z.int(), overdue: z.int() }),
    ),
  })
  .meta({
    id: 'Trend',
    description:
      'How things stood a week apart, each by the end of its day in UTC, and the last now.',
  });

/** The movements of some requirements. The view holds the one rule by which triggers keep the totals. */
const movementsOf = (which: SQL | undefined, sign = 1) =>
  sql`select at, ${sign} * assigned as assigned, ${sign} * completed as completed, ${sign} * overdue as overdue
    from duty_steps where duty_id in (select ${requirements.id} from ${requirements} where ${which})`;

function movementsIn({ which, wholeAssignments, leftOut }: ReportScope): SQL {
  if (!wholeAssignments) return movementsOf(which);
  const isChosen = sql`assignment_id in (select id from ${assignments} where ${wholeAssignments})`;
  const totals = sql`select at, assigned, completed, overdue from ${requirementMovements} where ${isChosen}`;
  return leftOut
    ? sql`${totals} union all ${movementsOf(sql`member_id in ${leftOut} and +${isChosen}`, -1)}`
    : totals;
}

export async function readTrend(deps: Deps, scope: ReportScope, weeks: number) {
  const { timeZone } = scope;
  const now = deps.clock();
  const start = now - weeks * WEEK_MS;
  const days = await deps.database.orm.all<
    Record<'at' | 'assigned' | 'completed' | 'overdue', number>
  >(
    sql`select max(at, ${start}) as at, sum(assigned) as assigned, sum(completed) as completed,
      sum(overdue) as overdue from (${movementsIn(scope)}) where at <= ${now} group by 1`,
  );
  const points = Array.from({ length: weeks + 1 }, (_, point) => {
    const time = start + point * WEEK_MS;
    const sum = (figure: 'assigned' | 'completed' | 'overdue') =>
      days.reduce((all, day) => all + (day.at <= time ? day[figure] : 0), 0);
    return {
      day: dayOf(time, timeZone),
      ...{ assigned: sum('assigned'), completed: sum('completed'), overdue: sum('overdue') },
    };
  });
  return { points };
}
