import type { Client } from '@libsql/client';
import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import { SQLiteAsyncDialect, type SQLiteTable } from 'drizzle-orm/sqlite-core';
import { grouped } from './grouped';

const dialect = new SQLiteAsyncDialect();

/** A read that every request makes, written so that one query answers many requests. */
export interface Lookup<Key, Found> {
  statement: string;
  /** Never set: it only carries the types. */
  types?: (key: Key) => Found;
}

/** `select` builds a JSON expression, and refers to the key's fields through its argument. */
export function defineLookup<Key, Found>(
  select: (key: (field: keyof Key & string) => SQL) => SQL,
): Lookup<Key, Found> {
  const found = select((field) => sql.raw(`(wanted.value ->> '${field}')`)).inlineParams();
  const expression = dialect.sqlToQuery(found).sql;
  return { statement: `select ${expression} from json_each(?) as wanted order by wanted.key` };
}

/** The current row of a table, as the JSON of its `$inferSelect`. It must have no boolean column. */
export function jsonRow(table: SQLiteTable): SQL {
  const pairs = Object.entries(getTableColumns(table)).map(([name, column]) =>
    column.dataType === 'json' ? sql`${name}, json(${column})` : sql`${name}, ${column}`,
  );
  return sql`json_object(${sql.join(pairs, sql`, `)})`;
}

export function createFinder(client: Client) {
  const finders = new Map<string, (key: unknown) => Promise<unknown>>();

  const finderFor = (statement: string) =>
    grouped<unknown, unknown>(async (group) => {
      const keys = JSON.stringify(group.map(({ input }) => input));
      const { rows } = await client.execute({ sql: statement, args: [keys] });
      group.forEach(({ resolve }, index) => {
        const json = rows[index]?.[0];
        resolve(typeof json === 'string' ? JSON.parse(json) : null);
      });
    });

  return <Key, Found>({ statement }: Lookup<Key, Found>, key: Key): Promise<Found> => {
    const find = finders.get(statement) ?? finderFor(statement);
    finders.set(statement, find);
    return find(key) as Promise<Found>;
  };
}
