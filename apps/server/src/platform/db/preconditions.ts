import { sql, type SQL } from 'drizzle-orm';
import type { Database } from './database';
import { preconditions } from './tables';
import type { Change } from './writer';

const TRIES = 20;

/** A change that undoes its whole `write` unless `condition` holds at that point in the commit. */
export const precondition = ({ orm }: Database, condition: SQL): Change =>
  orm.insert(preconditions).select(sql`select 0 where (${condition}) is not true`);

/** Any CHECK constraint whose name begins "precondition" takes part. */
export const isConflict = (error: unknown): boolean =>
  error instanceof Error && error.message.includes('CHECK constraint failed: precondition');

/**
 * Runs a read, decide, write operation again if what it read has changed by the time it writes.
 * This takes the place of an open transaction, which would hold up every other request.
 */
export async function retryOnConflict<Result>(operation: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await operation();
    } catch (error) {
      if (!isConflict(error) || tries === TRIES) throw error;
    }
  }
}
