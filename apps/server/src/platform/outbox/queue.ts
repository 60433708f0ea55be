import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { Change } from '../db/writer';
import type { Deps } from '../deps';
import { defineCipher } from '../secrets/cipher';
import { outbox, type OutboxRow } from './tables';

export const payloadCipher = defineCipher<unknown>('outbox');

export type About = Partial<Pick<OutboxRow, 'accountId' | 'memberId'>>;

export interface Delivery
  extends Pick<OutboxRow, 'kind' | 'lane' | 'recipient' | 'summary'>, About {
  /** With an id of its own, it replaces an earlier delivery, and the two are never sent at once. */
  id?: string;
  payload: unknown;
}

/** The change that queues a delivery. Write it together with its cause. */
export function queueDelivery(
  { database, clock, settings }: Deps,
  delivery: Delivery,
  { atOnce = false } = {},
): Change {
  const now = clock();
  const payload = payloadCipher.encrypt(settings.secretKey, delivery.payload);
  const fresh = { ...delivery, payload, status: 'queued' } as const;
  const isWaiting = atOnce ? sql`false` : sql`${outbox.status} = 'queued'`;
  return database.orm
    .insert(outbox)
    .values({ id: randomUUID(), ...fresh, attempts: 0, dueAt: now, createdAt: now })
    .onConflictDoUpdate({
      target: outbox.id,
      // One that is waiting keeps its pause after a failure, unless it is wanted at once.
      set: {
        ...fresh,
        dueAt: sql`iif(${isWaiting}, ${outbox.dueAt}, ${now})`,
        attempts: sql`iif(${isWaiting}, ${outbox.attempts}, 0)`,
        lastError: sql`iif(${isWaiting}, ${outbox.lastError}, null)`,
      },
    });
}
