import { asc, desc, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';

const MOST_ROWS = 100;

/** The query of every list: a search, and a page counted from 1. */
export const listQuery = (pageSize = 20) =>
  z.object({
    search: z.string().max(100).optional(),
    page: z.coerce.number().int().min(1).default(1),
    pageSize: z.coerce.number().int().min(1).max(MOST_ROWS).default(pageSize),
  });
export type ListQuery = z.infer<ReturnType<typeof listQuery>>;

/** The fields that sort a list. The first key is the default. */
export const sortedBy = <const Keys extends readonly [string, ...string[]]>(
  keys: Keys,
  order: 'asc' | 'desc' = 'asc',
) => ({
  sort: z.enum(keys).default(keys[0] as never),
  order: z.enum(['asc', 'desc']).default(order),
});

export const inOrder = (order: 'asc' | 'desc', by: SQLWrapper) =>
  order === 'asc' ? asc(by) : desc(by);

export const pageOf = <Row extends z.ZodType>(row: Row) =>
  z.object({ rows: z.array(row), total: z.int(), page: z.int(), pageSize: z.int() });

/** A page past the end, as after deleting its last row, gives the last page. */
export async function readPage<Row>(
  { page: wanted, pageSize }: ListQuery,
  total: number,
  read: (limit: number, offset: number) => Promise<Row[]>,
) {
  const page = Math.min(wanted, Math.max(1, Math.ceil(total / pageSize)));
  return { rows: await read(pageSize, (page - 1) * pageSize), total, page, pageSize };
}
