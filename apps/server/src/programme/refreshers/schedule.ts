import { DAY_MS } from '@cybershield/core';
import { eq, sql } from 'drizzle-orm';
import type { LearnerActor } from '../../people/access/actor';
import type { Deps } from '../../platform/deps';
import { members } from '../../people/members/tables';
import { readProgramme } from '../settings/settings';
import type { Programme } from '../settings/tables';
import { finishedAt } from '../resets/settings';
import { isLearner } from '../../people/members/seats';

/** The days to wait after a completion, and then after each refresher. The last gap repeats. */
const GAPS = { spaced: [14, 30, 60, 90], monthly: [30], quarterly: [90], off: [] };

export const longestGap = ({ refresherPace }: Programme): number =>
  (GAPS[refresherPace].at(-1) ?? 0) * DAY_MS;

/** When the row of `members` at hand last completed a course, or the part assigned, in a current cycle. */
const lastCompletedAt = sql<number | null>`(select max(${finishedAt}) from course_summaries
  where course_summaries.member_id = members.id and ${isLearner})`;

/** When their next refresher falls due. It is null if they have completed nothing, or refreshers are off. */
export function refresherDueAt(programme: Programme) {
  const gaps = GAPS[programme.refresherPace];
  if (gaps.length === 0) return sql<null>`null`;
  const cases = sql.raw(gaps.map((days, done) => `when ${done} then ${days * DAY_MS}`).join(' '));
  return sql<number | null>`(select coalesce(max(refreshers.finished_at), latest.at)
      + case count(refreshers.id) ${cases} else ${longestGap(programme)} end
    from (select ${lastCompletedAt} as at) as latest
    left join refreshers on refreshers.member_id = members.id and refreshers.finished_at > latest.at)`;
}

/** The completion that a learner's refresher follows, if one is due. */
export async function findDueRefresher(deps: Deps, { id, organisationId }: LearnerActor) {
  const dueAt = refresherDueAt(await readProgramme(deps, organisationId));
  const found = await deps.database.orm
    .select({ dueAt, completedAt: lastCompletedAt })
    .from(members)
    .where(eq(members.id, id))
    .get();
  return found?.completedAt && found.dueAt && found.dueAt <= deps.clock()
    ? { completedAt: found.completedAt }
    : undefined;
}
