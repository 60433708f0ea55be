import { z } from 'zod';
import type { Change } from '../db/writer';
import type { Deps } from '../deps';
import { ACCOUNT_LANE, type BulkLane } from '../outbox/lanes';
import { queueDelivery, type About } from '../outbox/queue';
import { type Email, emailContentSchema } from './layout';

export const queuedMailSchema = z.object({
  to: z.object({ name: z.string(), address: z.string() }),
  /** The content. Queued rows hold it under this name. */
  letter: emailContentSchema,
  accountId: z.string().nullish(),
  memberId: z.string().nullish(),
});
export type QueuedMail = z.infer<typeof queuedMailSchema>;

/** The change that sends an e-mail. Write it together with its cause. */
export function queueMail(
  deps: Deps,
  { name, email, ...about }: { name: string; email: string } & About,
  content: Email,
  // Anything sent to many people at once needs one, so that no password reset waits behind it.
  bulkLane?: BulkLane,
): Change {
  const payload: QueuedMail = { to: { name, address: email }, letter: content, ...about };
  const summary = content.subject;
  return queueDelivery(deps, {
    kind: 'mail',
    lane: bulkLane ?? ACCOUNT_LANE,
    recipient: email,
    summary,
    payload,
    ...about,
  });
}
