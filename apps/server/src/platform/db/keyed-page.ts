import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { readPage, type ListQuery } from '../http/paging';
import type { Database } from './database';

interface Listing {
  /** A table and its `where`, with no join. */
  from: SQL;
  key: SQLWrapper;
  order: SQLWrapper[];
}

/**
 * Pages a long list by its keys alone, and then has `read` fetch just that page's rows, in any
 * order. A search is the costly part, so one pass gives both its total and its page.
 */
export async function readKeyedPage<Row extends { id: string | number }>(
  { orm }: Database,
  query: ListQuery,
  { from, key, order }: Listing,
  read: (keys: Row['id'][]) => PromiseLike<Row[]>,
) {
  const keysFrom = (offset: number, total = sql`null`) =>
    orm.values<[Row['id'], number]>(sql`select ${key}, ${total} from ${from}
      order by ${sql.join(order, sql`, `)} limit ${query.pageSize} offset ${offset}`);
  const count = async () => (await orm.values<[number]>(sql`select count(*) from ${from}`))[0]?.[0];

  const isSearch = Boolean(query.search) && query.page === 1;
  const first = isSearch ? await keysFrom(0, sql`count(*) over ()`) : undefined;
  const total = (first ? first[0]?.[1] : await count()) ?? 0;
  return readPage(query, total, async (_, offset) => {
    if (total === 0) return [];
    const keys = (first ?? (await keysFrom(offset))).map((row) => row[0]);
    const rows = await read(keys);
    return keys.flatMap((id) => rows.find((row) => row.id === id) ?? []);
  });
}
