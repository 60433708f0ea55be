import { isoTime, timeSchema } from '@cybershield/core';
import { and, count, desc, eq, isNotNull, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { matches } from '../../platform/db/search';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { listQuery, readPage } from '../../platform/http/paging';
import { nextTryAt, resumeLane } from '../../platform/outbox/pauses';
import { queueDelivery } from '../../platform/outbox/queue';
import { outbox } from '../../platform/outbox/tables';
import type { MemberActor } from '../../people/sessions/guards';
import { laneOf, newMessageId } from './queue';
import { bodyOf } from './deliver';
import { webhookEvent } from './operations';
import { webhookMessages, type Webhook, type WebhookMessage } from './tables';

const MOST_REPLAYED = 1000;

export const logQuery = listQuery().extend({ show: z.enum(['all', 'problems']).default('all') });

export const messageSchema = z
  .object({
    id: z.string(),
    type: z.string(),
    at: timeSchema.nullable(),
    body: z.string(),
    status: z.enum(['delivered', 'waiting', 'failed']),
    attempts: z.int(),
    triedAt: timeSchema.nullable(),
    answered: z.int().nullable().meta({ description: 'The HTTP status of the last answer.' }),
    error: z.string().nullable(),
    nextTryAt: timeSchema.nullable(),
  })
  .meta({ id: 'WebhookMessage' });

const STATUS = { delivered: 'delivered', queued: 'waiting', failed: 'failed' } as const;
const itsDelivery = eq(outbox.id, webhookMessages.id);
/** A test that failed loses nothing, so it must not leave a repaired webhook marked as failing. */
const isFailing = and(
  ne(webhookMessages.type, 'webhook.test'),
  or(isNotNull(outbox.lastError), isNull(outbox.id)),
);
const sentTo = ({ id }: Webhook) => eq(webhookMessages.webhookId, id);

const selectMessages = ({ database }: Deps, where: SQL | undefined) =>
  database.orm
    .select({ message: webhookMessages, delivery: outbox, dueAt: nextTryAt })
    .from(webhookMessages)
    .leftJoin(outbox, itsDelivery)
    .where(where);

async function countMessages({ database: { orm } }: Deps, where: SQL | undefined) {
  const [all] = await orm
    .select({ count: count() })
    .from(webhookMessages)
    .leftJoin(outbox, itsDelivery)
    .where(where);
  return all?.count ?? 0;
}

export const countFailing = (deps: Deps, webhook: Webhook) =>
  countMessages(deps, and(sentTo(webhook), isFailing));

/** Newest first. */
export async function listMessages(deps: Deps, webhook: Webhook, query: z.infer<typeof logQuery>) {
  const where = and(
    sentTo(webhook),
    query.show === 'problems' ? isFailing : undefined,
    matches(query.search, webhookMessages.id, webhookMessages.type, webhookMessages.data),
  );
  return readPage(query, await countMessages(deps, where), async (limit, offset) => {
    const rows = await selectMessages(deps, where)
      .orderBy(desc(webhookMessages.at), desc(sql`${webhookMessages}.rowid`))
      .limit(limit)
      .offset(offset);
    return rows.map(({ message, delivery, dueAt }) => ({
      ...{ id: message.id, type: message.type, at: isoTime(message.at), body: bodyOf(message) },
      ...{ triedAt: isoTime(message.triedAt), answered: message.answered },
      status: STATUS[delivery?.status ?? 'failed'],
      attempts: delivery?.attempts ?? 0,
      error: delivery?.lastError ?? null,
      nextTryAt: isoTime(delivery?.status === 'queued' ? dueAt : null),
    }));
  });
}

const sendNow = (deps: Deps, { id, webhookId, memberId, type }: WebhookMessage) =>
  queueDelivery(
    deps,
    {
      id,
      memberId,
      kind: 'webhook',
      lane: laneOf(webhookId),
      recipient: 'Webhook',
      summary: type,
      payload: null,
    },
    { atOnce: true },
  );

export async function sendTest(deps: Deps, actor: MemberActor, webhook: Webhook) {
  const message: WebhookMessage = {
    ...{ id: newMessageId(), webhookId: webhook.id, memberId: null, type: 'webhook.test' },
    ...{ at: deps.clock(), data: {}, triedAt: null, answered: null },
  };
  await deps.database.write([
    deps.database.orm.insert(webhookMessages).values(message),
    sendNow(deps, message),
    resumeLane(deps, laneOf(webhook.id)),
    webhookEvent(deps, actor, 'webhook.tested', webhook),
  ]);
  return { messageId: message.id };
}

/** Sends one message again under its own id, or with no id the oldest of those that are failing. */
export async function replay(deps: Deps, actor: MemberActor, webhook: Webhook, id?: string) {
  if (!webhook.isEnabled) throw new ApiError('INVALID_REQUEST', 'Turn the webhook on first.');
  const where = and(sentTo(webhook), id === undefined ? isFailing : eq(webhookMessages.id, id));
  const rows = await selectMessages(deps, where).orderBy(webhookMessages.at).limit(MOST_REPLAYED);
  if (id !== undefined && rows.length === 0)
    throw new ApiError('NOT_FOUND', 'That message is no longer in the log.');
  await deps.database.write([
    ...rows.map(({ message }) => sendNow(deps, message)),
    resumeLane(deps, laneOf(webhook.id)),
    webhookEvent(deps, actor, 'webhook.replayed', webhook),
  ]);
  return { replayed: rows.length };
}
