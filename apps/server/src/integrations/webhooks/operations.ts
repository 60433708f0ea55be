import { randomUUID } from 'node:crypto';
import { DAY_MS } from '@cybershield/core';
import { and, eq, sql } from 'drizzle-orm';
import { auditEvent } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { addWithinLimit } from '../../platform/limits/room';
import { requireCallableField } from '../../platform/outbound/callable-field';
import { resumeLane } from '../../platform/outbox/pauses';
import { outbox } from '../../platform/outbox/tables';
import type { MemberActor } from '../../people/sessions/guards';
import { laneOf } from './queue';
import { newSigningSecret } from './deliver';
import { webhooks, type Webhook } from './tables';

const MOST_WEBHOOKS = 10;
const CHANGE_OVER_MS = DAY_MS;

/** It names the origin alone, since the rest of an address may be a secret. */
export const webhookEvent = (deps: Deps, actor: MemberActor, type: string, webhook: Webhook) =>
  auditEvent(deps, actor, {
    ...{ type, organisationId: webhook.organisationId, subjectId: webhook.id },
    details: { origin: new URL(webhook.url).origin },
  });

const ownedBy = (actor: MemberActor) => eq(webhooks.organisationId, actor.organisationId);

export const listWebhooks = ({ database }: Deps, actor: MemberActor) =>
  database.orm.select().from(webhooks).where(ownedBy(actor)).orderBy(webhooks.createdAt);

export async function requireWebhook({ database }: Deps, actor: MemberActor, id: string) {
  const found = await database.orm
    .select()
    .from(webhooks)
    .where(and(ownedBy(actor), eq(webhooks.id, id)))
    .get();
  if (found) return found;
  throw new ApiError('NOT_FOUND', 'This organisation has no such webhook.');
}

export async function createWebhook(
  deps: Deps,
  actor: MemberActor,
  details: Pick<Webhook, 'url' | 'events'>,
) {
  requireCallableField(deps, 'url', details.url);
  const { secret, stored } = newSigningSecret(deps);
  const webhook = {
    ...{ id: randomUUID(), organisationId: actor.organisationId, ...details, isEnabled: true },
    ...{ secret: stored, oldSecret: null, oldSecretUntil: null, createdAt: deps.clock() },
  };
  const refusal = `An organisation can have ${MOST_WEBHOOKS} webhooks. Delete one first.`;
  const limit = { table: webhooks, where: ownedBy(actor), most: MOST_WEBHOOKS, refusal };
  await addWithinLimit(deps, limit, [
    deps.database.orm.insert(webhooks).values(webhook),
    webhookEvent(deps, actor, 'webhook.created', webhook),
  ]);
  return { id: webhook.id, secret };
}

export async function changeWebhook(
  deps: Deps,
  actor: MemberActor,
  webhook: Webhook,
  edits: Partial<Pick<Webhook, 'url' | 'events' | 'isEnabled'>>,
): Promise<void> {
  if (Object.keys(edits).length === 0) return;
  if (edits.url) requireCallableField(deps, 'url', edits.url);
  const { orm, write } = deps.database;
  await write([
    orm.update(webhooks).set(edits).where(eq(webhooks.id, webhook.id)),
    // It was the old address that asked for any pause.
    ...(edits.url && edits.url !== webhook.url ? [resumeLane(deps, laneOf(webhook.id))] : []),
    webhookEvent(deps, actor, 'webhook.changed', { ...webhook, ...edits }),
  ]);
}

export async function replaceSecret(deps: Deps, actor: MemberActor, webhook: Webhook) {
  const { orm, write } = deps.database;
  const { secret, stored } = newSigningSecret(deps);
  const old = { oldSecret: sql`${webhooks.secret}`, oldSecretUntil: deps.clock() + CHANGE_OVER_MS };
  await write([
    orm
      .update(webhooks)
      .set({ secret: stored, ...old })
      .where(eq(webhooks.id, webhook.id)),
    webhookEvent(deps, actor, 'webhook.secret-replaced', webhook),
  ]);
  return { secret };
}

export async function deleteWebhook(
  deps: Deps,
  actor: MemberActor,
  webhook: Webhook,
): Promise<void> {
  const { orm, write } = deps.database;
  await write([
    orm.delete(webhooks).where(eq(webhooks.id, webhook.id)),
    orm.delete(outbox).where(eq(outbox.lane, laneOf(webhook.id))),
    webhookEvent(deps, actor, 'webhook.deleted', webhook),
  ]);
}
