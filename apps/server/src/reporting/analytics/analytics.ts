import { timeSchema } from '@cybershield/core';
import { and, eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { AnySQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { z } from 'zod';
import { accounts } from '../../people/accounts/tables';
import { auditEvents } from '../../platform/audit/tables';
import { certificates } from '../../learning/certificates/tables';
import type { Deps } from '../../platform/deps';
import { moduleRecords } from '../../learning/progress/tables';
import { members } from '../../people/members/tables';
import { PERIODS, startsOf, type Period } from './periods';
import { activeLearners } from './tables';

export const periodSchema = z.enum(PERIODS);

export const analyticsSchema = z
  .object({
    points: z.array(
      z.object({
        start: timeSchema,
        signUps: z.int().meta({ description: 'New accounts.' }),
        newMembers: z.int(),
        activeLearners: z.int().meta({ description: 'Members who started a quiz.' }),
        moduleCompletions: z.int(),
        courseCompletions: z.int(),
        seats: z.int().meta({ description: "Seats in live subscriptions at the period's end." }),
      }),
    ),
  })
  .meta({ id: 'Analytics' });

/** The subscriptions table holds only today's terms, so earlier ones come from the audit trail. */
async function seatsAt({ database }: Deps, moments: number[]): Promise<number[]> {
  const events = await database.orm
    .select()
    .from(auditEvents)
    .where(inArray(auditEvents.type, ['organisation.created', 'subscription.changed']))
    .orderBy(auditEvents.id);
  return moments.map((moment) => {
    const terms = new Map<string, { seats?: number; endsAt?: number | null }>();
    for (const { at, subjectId, details } of events) {
      if (at <= moment) terms.set(subjectId, { ...terms.get(subjectId), ...details });
    }
    const live = [...terms.values()].filter(({ endsAt }) => (endsAt ?? Infinity) > moment);
    return live.reduce((sum, { seats = 0 }) => sum + seats, 0);
  });
}

export async function readAnalytics(deps: Deps, period: Period) {
  const now = deps.clock();
  const starts = startsOf(period, now);

  const { orm } = deps.database;

  /** Each period is one run of an index. */
  async function series(table: SQLiteTable, time: AnySQLiteColumn, which?: SQL) {
    const within = and(which, sql`${time} >= value ->> 0 and ${time} < value ->> 1`);
    const spans = starts.map((start, index) => [
      start,
      starts[index + 1] ?? Number.MAX_SAFE_INTEGER,
    ]);
    const rows = await orm.values<
      [number]
    >(sql`select (select count(*) from ${table} where ${within})
      from (select value from json_each(${JSON.stringify(spans)}) order by key)`);
    return (start: number) => rows[starts.indexOf(start)]?.[0] ?? 0;
  }

  const signUps = await series(accounts, accounts.createdAt);
  const newMembers = await series(members, members.createdAt);
  const active = await orm.select().from(activeLearners).where(eq(activeLearners.period, period));
  const learners = (start: number) => active.find((each) => each.start === start)?.learners ?? 0;
  const modules = await series(moduleRecords, moduleRecords.completedAt);
  const courses = await series(
    certificates,
    certificates.issuedAt,
    isNotNull(certificates.courseId),
  );
  const seats = await seatsAt(deps, [...starts.slice(1).map((next) => next - 1), now]);
  return {
    points: starts.map((start, index) => ({
      start: new Date(start).toISOString(),
      signUps: signUps(start),
      newMembers: newMembers(start),
      activeLearners: learners(start),
      moduleCompletions: modules(start),
      courseCompletions: courses(start),
      seats: seats[index] ?? 0,
    })),
  };
}
