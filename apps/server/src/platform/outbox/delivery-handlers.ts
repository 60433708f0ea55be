import type { z } from 'zod';
import type { Deps } from '../deps';
import { PermanentFailure } from './delivery-errors';
import type { OutboxRow } from './tables';
import { payloadCipher } from './queue';

export interface DeliveryHandler<Payload = unknown> {
  kind: OutboxRow['kind'];
  /** Takes the lanes that start with this from the kind's general handler. */
  lanePrefix?: string;
  /** It must accept whatever an earlier release may have left in the outbox. */
  payload: z.ZodType<Payload>;
  /** Resolves once the receiver has the delivery, and may be called again for the same one. */
  deliver(deps: Deps, id: string, payload: Payload, lane: string): Promise<void>;
}

export const defineDeliveryHandler = <Payload>(
  handler: DeliveryHandler<Payload>,
): DeliveryHandler => handler;

/** Checks a row's payload, and gives it to the handler for its kind and lane. */
export async function handleDelivery(
  deps: Deps,
  handlers: DeliveryHandler[],
  { id, kind, lane, payload }: OutboxRow,
): Promise<void> {
  const ofKind = handlers.filter((each) => each.kind === kind);
  const handler =
    ofKind.find(({ lanePrefix }) => lanePrefix && lane.startsWith(lanePrefix)) ??
    ofKind.find(({ lanePrefix }) => !lanePrefix);
  if (!handler) throw new Error(`Nothing delivers a ${kind}.`);
  const parsed = handler.payload.safeParse(payloadCipher.decrypt(deps.settings.secretKey, payload));
  if (!parsed.success) {
    const fields = parsed.error.issues.map(({ path }) => ['payload', ...path].join('.'));
    throw new PermanentFailure(`This ${kind} is not in a known form: ${fields.join(', ')}.`);
  }
  await handler.deliver(deps, id, parsed.data, lane);
}
