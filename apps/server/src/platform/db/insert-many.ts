import { getTableColumns, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { NOW } from './changed-at';
import type { Database } from './database';
import type { Change } from './writer';

/** Sends the rows as one JSON value, which is many times faster than a parameter for each cell. */
export function insertMany<Table extends SQLiteTable>(
  { orm }: Database,
  table: Table,
  rows: Table['$inferInsert'][],
): Change {
  const values = Object.entries(getTableColumns(table)).map(([field, column]) => {
    if (field === 'changedAt') return NOW;
    const given = sql.raw(`value ->> '${field}'`);
    const hasDefault = column.notNull && column.default !== undefined;
    return hasDefault ? sql`coalesce(${given}, ${sql.param(column.default, column)})` : given;
  });
  return orm
    .insert(table)
    .select(sql`select ${sql.join(values, sql`, `)} from json_each(${JSON.stringify(rows)})`);
}
