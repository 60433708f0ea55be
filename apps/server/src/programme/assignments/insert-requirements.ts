import { getTableColumns, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { requirements, type Requirement } from './tables';

/** The change that adds an open requirement for each row of `from`, with each field as SQL or a value. */
export function insertRequirements(
  { database }: Deps,
  fields: Record<
    Exclude<keyof Requirement, 'id' | 'closedAt' | 'closedBecause'>,
    SQLWrapper | number | null
  >,
  from: SQL,
): Change {
  const given: Record<string, unknown> = {
    ...fields,
    id: null,
    closedAt: null,
    closedBecause: null,
  };
  const values = Object.keys(getTableColumns(requirements)).map(
    (field) => sql`${given[field] ?? sql`null`}`,
  );
  return database.orm
    .insert(requirements)
    .select(sql`select ${sql.join(values, sql`, `)} from ${from}`);
}
