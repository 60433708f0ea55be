import { sql, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { isConflict, precondition } from '../db/preconditions';
import type { Change } from '../db/writer';
import type { Deps } from '../deps';
import { ApiError } from '../http/api-error';

interface Room {
  table: SQLiteTable;
  where: SQL | undefined;
  most: number;
  refusal: string;
}

/** Writes changes that add one row, unless the table already has its `most` of such rows. */
export async function addWithinLimit(
  { database }: Deps,
  { table, where, most, refusal }: Room,
  changes: Change[],
): Promise<void> {
  const hasRoom = precondition(database, sql`${database.orm.$count(table, where)} < ${most}`);
  await database.write([hasRoom, ...changes]).catch((error: unknown) => {
    throw isConflict(error) ? new ApiError('LIMIT_REACHED', refusal) : error;
  });
}
