import { getTableColumns, getTableName } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { RowChange } from './writer';

/**
 * Compiles, once, an insert-or-update by primary key that takes any number of whole rows.
 * `updates` gives a column's new value as SQL, where it is not simply the row's. Null leaves a
 * column as it was first written, which spares its indexes.
 */
export function defineUpsert<
  Table extends SQLiteTable,
  Row extends Table['$inferInsert'] = Table['$inferSelect'],
>(
  table: Table,
  key: (keyof Table['$inferSelect'])[],
  updates: Partial<Record<keyof Table['$inferSelect'], string | null>> = {},
): (row: Row) => RowChange {
  const columns = Object.entries(getTableColumns<SQLiteTable>(table));
  const names = (chosen: typeof columns) => chosen.map(([, { name }]) => `"${name}"`).join(', ');
  const assignments = columns
    .filter(([field]) => !key.includes(field) && updates[field] !== null)
    .map(([field, { name }]) => `"${name}" = ${updates[field] ?? `excluded."${name}"`}`);
  // Without its "where", SQLite would read "on conflict" as the start of a join.
  const statement = `insert into "${getTableName(table)}" (${names(columns)})
    select ${columns.map((_, index) => `value ->> ${index}`).join(', ')} from json_each(?) where true
    on conflict (${names(columns.filter(([field]) => key.includes(field)))})
    do update set ${assignments.join(', ')}`;

  return (row: Record<string, unknown>) => ({
    statement,
    row: columns.map(([field, column]) =>
      row[field] === null || row[field] === undefined ? null : column.mapToDriverValue(row[field]),
    ),
  });
}
