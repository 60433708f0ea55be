import { isoTime, timeSchema } from '@cybershield/core';
import { and, desc, eq, getTableColumns, isNotNull, ne } from 'drizzle-orm';
import { z } from 'zod';
import { auditEvent, type Author } from '../audit/record';
import { matches } from '../db/search';
import type { Deps } from '../deps';
import { ApiError } from '../http/api-error';
import { readPage, type ListQuery } from '../http/paging';
import { nextTryAt, resumeLane } from './pauses';
import { outbox } from './tables';

export const deliverySchema = z
  .object({
    id: z.string(),
    kind: z.enum(outbox.kind.enumValues),
    recipient: z.string(),
    summary: z.string(),
    attempts: z.int(),
    lastError: z.string().nullable(),
    createdAt: timeSchema.nullable(),
    nextTryAt: timeSchema.nullable().meta({ description: 'Null once it has been given up.' }),
  })
  .meta({ id: 'FailedDelivery' });

const hasFailed = and(ne(outbox.status, 'delivered'), isNotNull(outbox.lastError));

/** What could not be delivered, whether or not it is still being tried. Newest first. */
export async function listFailures({ database: { orm } }: Deps, query: ListQuery) {
  const where = and(hasFailed, matches(query.search, outbox.recipient, outbox.summary));
  return readPage(query, await orm.$count(outbox, where), async (limit, offset) => {
    const rows = await orm
      .select({ ...getTableColumns(outbox), dueAt: nextTryAt })
      .from(outbox)
      .where(where)
      .orderBy(desc(outbox.createdAt), outbox.id)
      .limit(limit)
      .offset(offset);
    return rows.map(({ id, kind, recipient, summary, attempts, lastError, ...row }) => ({
      ...{ id, kind, recipient, summary, attempts, lastError, createdAt: isoTime(row.createdAt) },
      nextTryAt: isoTime(row.status === 'queued' ? row.dueAt : null),
    }));
  });
}

export async function retryDelivery(deps: Deps, author: Author, id: string): Promise<void> {
  const { orm, write } = deps.database;
  const row = and(eq(outbox.id, id), hasFailed);
  const found = await orm.select({ lane: outbox.lane }).from(outbox).where(row).get();
  if (!found) {
    throw new ApiError('NOT_FOUND', 'That message is no longer among the failed deliveries.');
  }
  const afresh = { status: 'queued', attempts: 0, lastError: null, dueAt: deps.clock() } as const;
  await write([
    orm.update(outbox).set(afresh).where(row),
    resumeLane(deps, found.lane),
    auditEvent(deps, author, { type: 'delivery.retried', organisationId: null, subjectId: id }),
  ]);
}
