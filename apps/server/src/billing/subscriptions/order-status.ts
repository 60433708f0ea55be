import { and, eq } from 'drizzle-orm';
import { findById } from '../../people/accounts/find';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { SessionActor } from '../../people/sessions/actor';
import { fetchInvoices } from './account';
import { syncCheckout } from './fulfil';
import { idOf, requirePayments } from './stripe';
import { findBilling } from './sync';
import { checkouts, type Checkout } from './tables';

export const ORDER_STATUSES = [...checkouts.status.enumValues, 'ended'] as const;

/** The success page can be opened again long afterwards, when what was bought may be over. */
async function statusSincePayment(deps: Deps, accountId: string, { stripeSessionId }: Checkout) {
  const member = (await findById(deps, accountId))?.member;
  const { link, granted } = (member && (await findBilling(deps, member.organisationId))) ?? {};
  const isLive = link && link.state !== 'ended' && (granted?.endsAt ?? 0) > deps.clock();
  if (isLive && link.refundedAt === null) return 'paid';

  const { sessions } = requirePayments(deps).stripe.checkout;
  const session = await sessions.retrieve(stripeSessionId);
  if (!session.customer || !session.subscription) return 'ended';
  const subscription = idOf(session.subscription);
  if (isLive && link.subscriptionId === subscription) return 'paid';
  const first = (await fetchInvoices(deps, idOf(session.customer), subscription)).at(-1);
  return first?.status === 'refunded' ? 'refunded' : 'ended';
}

/** It asks Stripe too, so that a buyer is not kept waiting by a slow webhook. */
export async function readCheckout(deps: Deps, actor: SessionActor, id: string) {
  const own = deps.database.orm
    .select()
    .from(checkouts)
    .where(and(eq(checkouts.id, id), eq(checkouts.accountId, actor.id)));
  const known = await own.get();
  if (!known) throw new ApiError('NOT_FOUND', 'There is no such order on this account.');
  await syncCheckout(deps, id);
  const checkout = (await own.get()) ?? known;
  const { status, seats, cycle } = checkout;
  const statusNow: (typeof ORDER_STATUSES)[number] =
    status === 'paid' ? await statusSincePayment(deps, actor.id, checkout) : status;
  return { status: statusNow, seats, cycle };
}
