import { eq, or } from 'drizzle-orm';
import type Stripe from 'stripe';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { bodyOf } from '../../platform/http/input';
import type { Access } from '../../platform/http/route';
import { syncCheckout } from './fulfil';
import { requirePayments } from './stripe';
import { syncSubscription } from './sync';
import { checkouts, stripeSubscriptions } from './tables';

const MAX_EVENT_BYTES = 1024 * 1024;
const TOLERANCE_SECONDS = 300;

/** Stripe itself, known by its signature on the very bytes that were sent. */
export const signedByStripe: Access<Stripe.Event> = {
  scheme: null,
  bodyBytes: MAX_EVENT_BYTES,
  async admit(c, deps) {
    const { stripe, webhookSecret } = requirePayments(deps);
    const body = await bodyOf(c);
    const signature = c.req.header('Stripe-Signature') ?? '';
    try {
      const { webhooks } = stripe;
      return webhooks.constructEvent(
        body,
        signature,
        webhookSecret,
        TOLERANCE_SECONDS,
        undefined,
        deps.clock(),
      );
    } catch {
      const fix = "Check STRIPE_WEBHOOK_SECRET and the server's clock.";
      throw new ApiError('SIGNATURE_INVALID', `The signature is wrong or stale. ${fix}`);
    }
  },
};

/** Only its object's id and customer are read from an event. One that names nothing of ours is ignored. */
export async function receiveEvent(
  deps: Deps,
  event: { data?: { object?: object } },
): Promise<void> {
  const { orm } = deps.database;
  const { id, customer } = (event.data?.object ?? {}) as { id?: unknown; customer?: unknown };
  if (typeof id !== 'string') return;
  const checkout = await orm
    .select()
    .from(checkouts)
    .where(eq(checkouts.stripeSessionId, id))
    .get();
  if (checkout) return syncCheckout(deps, checkout.id);
  const isNamed = or(
    eq(stripeSubscriptions.subscriptionId, id),
    // An invoice that cannot be finalised has an event of its own, and changes no status.
    typeof customer === 'string' ? eq(stripeSubscriptions.customerId, customer) : undefined,
  );
  const link = await orm.select().from(stripeSubscriptions).where(isNamed).get();
  if (link) await syncSubscription(deps, link.organisationId);
}
