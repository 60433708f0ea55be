import { getTableColumns, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { NOW } from './changed-at';
import type { Database } from './database';
import type { Change } from './writer';

/** Sends the rows as one JSON value, which is many times faster than a parameter for each cell. It applies no defaults. */
export function insertMany<Table extends SQLiteTable>(
  { orm }: Database,
  table: Table,
  rows: Table['$inferInsert'][],
): Change {
  const values = Object.keys(getTableColumns(table)).map((field) =>
    field === 'changedAt' ? NOW : sql.raw(`value ->> '${field}'`),
  );
  return orm
    .insert(table)
    .select(sql`select ${sql.join(values, sql`, `)} from json_each(${JSON.stringify(rows)})`);
}
