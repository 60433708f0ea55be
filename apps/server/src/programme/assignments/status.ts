import { sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { requirements } from './tables';

export const REQUIREMENT_STATUSES = [
  'on-time',
  'late',
  'overdue',
  'in-progress',
  'not-started',
  'away',
] as const;
export type RequirementStatus = (typeof REQUIREMENT_STATUSES)[number];

export const STATUS_WORDS: Record<RequirementStatus, string> = {
  'on-time': 'Completed on time',
  late: 'Completed late',
  overdue: 'Overdue',
  'in-progress': 'In progress',
  'not-started': 'Not started',
  away: 'Away',
};

/** One that was made ahead of its member's start date is in no figure or list until then. */
export const hasBegun = (now: number): SQL =>
  sql`(${requirements.heldUntil} is null or ${requirements.heldUntil} <= ${now})`;

/** Its member is away. Until it is finished, it is then counted apart. */
export const isAwayAt = (now: number | SQL): SQL =>
  sql`((${requirements.awayAt} <= ${now} and ${requirements.backAt} > ${now}) is true)`;

/** A requirement's status now. Each has just one status, so the counts add up. */
export const statusAt = (now: number) => sql<RequirementStatus>`case
  when ${requirements.completedAt} < ${requirements.dueAt} then 'on-time' when ${requirements.completedAt} is not null then 'late'
  when ${isAwayAt(now)} then 'away' when ${requirements.dueAt} <= ${now} then 'overdue' when ${requirements.isStarted} then 'in-progress' else 'not-started' end`;

export const countsSchema = z
  .object({
    assigned: z.int().meta({ description: 'The sum of the next five.' }),
    onTime: z.int(),
    late: z.int(),
    overdue: z.int(),
    inProgress: z.int(),
    notStarted: z.int(),
    away: z.int().meta({ description: 'Unfinished, and asked of someone who is away.' }),
  })
  .meta({ id: 'RequirementCounts', description: 'Someone with two assignments is counted twice.' });
export type Counts = z.infer<typeof countsSchema>;

export const NO_COUNTS: Counts = {
  assigned: 0,
  onTime: 0,
  late: 0,
  overdue: 0,
  inProgress: 0,
  notStarted: 0,
  away: 0,
};

/** The fields of a select that counts requirements by their status. Select only those that `hasBegun`. */
export function countsAt(now: number) {
  const { completedAt, dueAt, isStarted } = requirements;
  const having = (condition: SQL) => sql`count(*) filter (where ${condition})`;
  // SQLite works out a repeated count once, so the last two are free.
  const [done, onTime] = [sql`count(${completedAt})`, having(sql`${completedAt} < ${dueAt}`)];
  const time = sql.raw(String(Math.floor(now)));
  const isAway = isAwayAt(time);
  const away = having(
    sql`${requirements.awayAt} is not null and ${completedAt} is null and ${isAway}`,
  );
  const overdue = having(sql`${completedAt} is null and ${dueAt} <= ${time} and not ${isAway}`);
  const inProgress = having(
    sql`${completedAt} is null and ${dueAt} > ${time} and ${isStarted} and not ${isAway}`,
  );
  return {
    ...{
      assigned: sql`count(*) - ${away}`,
      onTime,
      overdue,
      inProgress,
      away,
      late: sql`${done} - ${onTime}`,
    },
    notStarted: sql`count(*) - ${done} - ${overdue} - ${inProgress} - ${away}`,
  } as Record<keyof Counts, SQL<number>>;
}

export function sumOf(groups: { counts: Counts }[]): Counts {
  const totals = { ...NO_COUNTS };
  for (const field of Object.keys(totals) as (keyof Counts)[]) {
    for (const { counts } of groups) totals[field] += counts[field];
  }
  return totals;
}
