import { MINUTE_MS } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import type { cardSessions } from '../cards/tables';
import { sessions } from './tables';

export const IDLE_MS = 30 * MINUTE_MS;
/** Activity is written down at most this often, so that it costs a lesson nothing. */
const GRAIN_MS = 30_000;

export const isIdle = ({ clock }: Deps, lastActiveAt: number): boolean =>
  lastActiveAt + IDLE_MS <= clock();

/** Counts this moment as activity, and returns the time now recorded. */
export async function noteActivity(
  deps: Deps,
  id: string,
  lastActiveAt: number,
  table: typeof sessions | typeof cardSessions = sessions,
): Promise<number> {
  const { orm, write } = deps.database;
  const now = deps.clock();
  if (now - lastActiveAt < GRAIN_MS) return lastActiveAt;
  await write([orm.update(table).set({ lastActiveAt: now }).where(eq(table.id, id))]);
  return now;
}
