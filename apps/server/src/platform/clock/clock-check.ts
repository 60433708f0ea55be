import { DAY_MS, ukDate } from '@cybershield/core';
import { eq, sql } from 'drizzle-orm';
import { auditEvent, OPERATOR } from '../audit/record';
import { facts } from '../db/tables';
import type { Change } from '../db/writer';
import type { Deps } from '../deps';

export const LAST_RUN = 'jobs-last-ran';
/** A gap this long is likelier to be a wrong clock than downtime. */
const LONGEST_GAP_MS = 35 * DAY_MS;

export const CLOCK_FIX =
  'If the clock is wrong, correct it. If it is right, run "cybershield confirm-clock".';

/** Why the clock cannot be trusted, if it cannot. `lastRun` is the stored fact. */
export function clockFault(lastRun: string | undefined, now: number): string | undefined {
  if (lastRun === undefined || now - Number(lastRun) <= LONGEST_GAP_MS) return undefined;
  return `The clock says ${ukDate(now)}, but the jobs last ran on ${ukDate(Number(lastRun))}. Resets, reminders, end dates, erasures and clean-up are on hold.`;
}

export async function readClockFault({ database, clock }: Deps) {
  const fact = await database.orm.select().from(facts).where(eq(facts.name, LAST_RUN)).get();
  return clockFault(fact?.value, clock());
}

const saveLastRun = ({ database }: Deps, time: number, isOnlyForward: boolean): Change =>
  database.orm
    .insert(facts)
    .values({ name: LAST_RUN, value: String(time) })
    .onConflictDoUpdate({
      target: facts.name,
      set: { value: String(time) },
      setWhere: isOnlyForward ? sql`cast(${facts.value} as integer) < ${time}` : undefined,
    });

/** Makes a job that acts on the date fail, doing nothing, while the clock has jumped ahead. */
export const whileClockIsSound =
  (job: (deps: Deps, stopping?: AbortSignal) => Promise<void>) =>
  async (deps: Deps, stopping?: AbortSignal): Promise<void> => {
    const now = deps.clock();
    const fault = await readClockFault(deps);
    if (fault) throw new Error(`${fault} ${CLOCK_FIX}`);
    // A clock that falls behind and is then corrected has made no jump.
    await deps.database.write([saveLastRun(deps, now, true)]);
    await job(deps, stopping);
  };

export function confirmClock(deps: Deps): Promise<void> {
  return deps.database.write([
    saveLastRun(deps, deps.clock(), false),
    auditEvent(deps, OPERATOR, { type: 'clock.confirmed', organisationId: null, subjectId: '' }),
  ]);
}
