import { createHmac, randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Deps } from '../../platform/deps';
import { retryAfterMs } from '../../platform/outbound/guarded-fetch';
import { defineCipher } from '../../platform/secrets/cipher';
import { RetryableFailure, PermanentFailure } from '../../platform/outbox/delivery-errors';
import { defineDeliveryHandler } from '../../platform/outbox/delivery-handlers';
import { webhookMessages, webhooks, type Webhook, type WebhookMessage } from './tables';

const PREFIX = 'whsec_';
const cipher = defineCipher<string>('webhook-secret');

export function newSigningSecret({ settings }: Deps) {
  const secret = PREFIX + randomBytes(32).toString('base64');
  return { secret, stored: cipher.encrypt(settings.secretKey, secret) };
}

export const bodyOf = ({ type, at, data }: WebhookMessage): string =>
  JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });

/** As Standard Webhooks has them. */
function signedHeaders({ settings, clock }: Deps, webhook: Webhook, id: string, body: string) {
  const { secret, oldSecret, oldSecretUntil } = webhook;
  const secrets = oldSecret && (oldSecretUntil ?? 0) > clock() ? [secret, oldSecret] : [secret];
  const timestamp = String(Math.floor(clock() / 1000));
  const signatures = secrets.map((stored) => {
    const key = Buffer.from(
      cipher.decrypt(settings.secretKey, stored).slice(PREFIX.length),
      'base64',
    );
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.join(' '),
  };
}

/** The outbox's delivery handler. Any 2xx is success, and the reply's body is never read. */
async function deliverWebhook(deps: Deps, id: string): Promise<void> {
  const { orm, write } = deps.database;
  const row = eq(webhookMessages.id, id);
  const found = await orm
    .select({ message: webhookMessages, webhook: webhooks })
    .from(webhookMessages)
    .innerJoin(webhooks, eq(webhooks.id, webhookMessages.webhookId))
    .where(row)
    .get();
  if (!found) return;
  const { message, webhook } = found;
  const isTest = message.type === 'webhook.test';
  if (!webhook.isEnabled && !isTest) throw new PermanentFailure('The webhook is turned off.');

  const body = bodyOf(message);
  const headers = { 'Content-Type': 'application/json', ...signedHeaders(deps, webhook, id, body) };
  const answer = await deps
    .fetch(webhook.url, { headers, body, mostBytes: 0 })
    .catch((error: Error) => error);
  const answered = answer instanceof Error ? null : answer.status;
  const isGone = answered === 410;
  await write([
    orm.update(webhookMessages).set({ triedAt: deps.clock(), answered }).where(row),
    ...(isGone
      ? [orm.update(webhooks).set({ isEnabled: false }).where(eq(webhooks.id, webhook.id))]
      : []),
  ]);
  if (isGone) throw new PermanentFailure('It answered 410 Gone, so the webhook was turned off.');
  if (!(answer instanceof Error) && answer.ok) return;
  const why = answer instanceof Error ? answer.message : `It answered ${answered}.`;
  if (isTest) throw new PermanentFailure(why);
  throw new RetryableFailure(
    why,
    answer instanceof Error ? undefined : retryAfterMs(answer, deps.clock()),
  );
}

export const webhookDelivery = defineDeliveryHandler({
  kind: 'webhook',
  payload: z.null(),
  deliver: deliverWebhook,
});
