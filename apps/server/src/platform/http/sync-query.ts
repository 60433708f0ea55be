import { and, gt, gte, type SQL, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';

const TIME_FIX = 'Give a time such as 2026-03-01T09:00:00Z, or a date';

/** An empty id is a caller's mistake, and ignoring it would answer with other people's rows. */
export const idFilter = z.string().trim().min(1, 'Give an id, or leave this out').optional();

/** What a program needs to keep a copy of a list in step. */
export const syncFields = {
  changedSince: z
    .union([z.iso.datetime({ offset: true }), z.iso.date()], TIME_FIX)
    .optional()
    .meta({ description: 'Lists only what changed at or after this time.' }),
  after: z.string().optional().meta({
    description:
      'Lists what follows this `id`, in order of `id`. Unlike `page`, it skips nothing when rows come and go.',
  }),
};

export function syncFilter(
  { changedSince, after }: { changedSince?: string; after?: string },
  columns: { id: SQLWrapper; changedAt: SQLWrapper },
): SQL | undefined {
  return and(
    changedSince ? gte(columns.changedAt, Date.parse(changedSince)) : undefined,
    after ? gt(columns.id, after) : undefined,
  );
}
