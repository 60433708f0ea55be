import { percentOf } from '@cybershield/core';
import { and, count, ne, not, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { hasStarted, isAmongAway } from '../absences/away';
import { readToday } from '../calendar/today';
import { members } from './tables';
import { isLearner } from './seats';

export const PROGRESS = ['not-started', 'in-progress', 'completed'] as const;

export const totalModules = ({ library }: Deps): number =>
  library.courses.reduce((sum, { modules }) => sum + modules.length, 0);

/** These read the current cycle of each course, for the row of `members` at hand. */
export const modulesDone = sql<number>`coalesce(${members.modulesDone}, 0)`;

/** A completed course stays completed when it later gains a module. */
export const progressOf = ({ library }: Deps) =>
  sql<
    (typeof PROGRESS)[number]
  >`case when ${members.coursesDone} >= ${library.courses.length} then 'completed'
    when ${members.coursesBegun} > 0 then 'in-progress' else 'not-started' end`;

const activeAt = (learnedAt: SQLWrapper) =>
  sql<
    number | null
  >`nullif(max(coalesce(${learnedAt}, 0), coalesce(members.last_sign_in_at, 0)), 0)`;
/** Their last lesson or sign-in: quickly and to the minute for sorting, or else exactly. */
export const roughlyActiveAt = activeAt(members.lastLearnedAt);
export const lastActiveAt = activeAt(
  sql`(select max(last_active_at) from course_summaries where member_id = members.id)`,
);

export const figuresSchema = z
  .object({
    people: z.int(),
    away: z.int().meta({ description: 'Of those. They are in none of the other figures.' }),
    yetToStart: z.int().meta({ description: 'Likewise: their start date is still to come.' }),
    completed: z.int(),
    inProgress: z.int(),
    notStarted: z.int(),
    percent: z.int().meta({ description: 'Modules done, of all that these people have to do.' }),
  })
  .meta({ id: 'Figures' });

/** Some members' progress figures, without leavers or viewers who do not train. */
export async function readFigures(
  deps: Deps,
  { organisationId }: { organisationId: string },
  whom: SQL | undefined,
) {
  const today = await readToday(deps, organisationId);
  const isAway = isAmongAway(organisationId, today);
  const learners = and(whom, isLearner, ne(members.status, 'deactivated'));
  const away = await deps.database.orm.$count(members, and(isAway, learners));
  const ofStarted = (value: SQLWrapper) =>
    sql<number>`total(${value}) filter (where ${hasStarted(today)})`;
  const [{ notAway = 0, here = 0, completed = 0, begun = 0, done = 0 } = {}] =
    await deps.database.orm
      .select({
        notAway: count(),
        here: ofStarted(sql`1`),
        completed: ofStarted(sql`${members.coursesDone} >= ${deps.library.courses.length}`),
        begun: ofStarted(sql`${members.coursesBegun} > 0`),
        done: ofStarted(members.modulesDone),
      })
      .from(members)
      .where(and(learners, away > 0 ? not(isAway) : undefined));
  return {
    ...{
      people: notAway + away,
      away,
      yetToStart: notAway - here,
      completed,
      inProgress: begun - completed,
      notStarted: here - begun,
    },
    percent: percentOf(done, here * totalModules(deps)),
  };
}
