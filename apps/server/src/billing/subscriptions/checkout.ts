import { randomUUID } from 'node:crypto';
import { BILLING_CYCLES, MAX_SEATS, ORDER_SEATS_FIX } from '@cybershield/core';
import { and, eq, notExists } from 'drizzle-orm';
import { z } from 'zod';
import { aboutAccount, findById } from '../../people/accounts/find';
import { auditEvent } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { nameSchema } from '../../people/members/fields';
import { requireSeatsCoverUse } from '../../people/members/seats';
import { requireOrganisation } from '../../people/organisations/operations';
import type { SessionActor } from '../../people/sessions/actor';
import { syncCustomerName } from './customer-name';
import { isUnsettled, syncCheckout } from './fulfil';
import { requirePrice } from './products';
import { requirePayments } from './stripe';
import { findBilling, syncSubscription } from './sync';
import { checkouts } from './tables';

export const orderSeatsSchema = z
  .int(ORDER_SEATS_FIX)
  .min(1, ORDER_SEATS_FIX)
  .max(MAX_SEATS, ORDER_SEATS_FIX);

export const orderSchema = z.object({
  seats: orderSeatsSchema,
  cycle: z.enum(BILLING_CYCLES),
  organisationName: nameSchema.optional().meta({ description: 'Needed for a first purchase.' }),
});
type Order = z.infer<typeof orderSchema>;

const alreadySubscribed = (fix: string) =>
  new ApiError('ALREADY_SUBSCRIBED', `Your organisation already has a subscription. ${fix}`);

/** Whom an order is for: a new organisation, or the buyer's own if Stripe is not billing it. */
async function requireBuyer(deps: Deps, accountId: string, order: Order) {
  const member = (await findById(deps, accountId))?.member;
  if (!member) {
    const { organisationName } = order;
    if (organisationName) return { organisationName, name: organisationName, customer: undefined };
    throw new ApiError('INVALID_REQUEST', "organisationName: Give your organisation's name.");
  }
  if (member.role !== 'admin') throw alreadySubscribed('Its admin looks after it.');
  await syncSubscription(deps, member.organisationId);
  const link = (await findBilling(deps, member.organisationId))?.link;
  if (link?.state === 'overdue') throw alreadySubscribed('Pay its invoice under Manage Account.');
  if (link && link.state !== 'ended') throw alreadySubscribed('Change it under Manage Account.');
  await requireSeatsCoverUse(deps.database, member.organisationId, order.seats);
  await syncCustomerName(deps, member.organisationId);
  const { name } = await requireOrganisation(deps, member.organisationId);
  return { organisationName: null, name, customer: link?.customerId };
}
type Buyer = Awaited<ReturnType<typeof requireBuyer>>;

const unsettledOf = ({ database }: Deps, buyerId: string) =>
  database.orm
    .select()
    .from(checkouts)
    .where(and(eq(checkouts.buyerId, buyerId), isUnsettled));

/** The buyer's checkout that can still be paid, going by Stripe. */
async function findOpen(deps: Deps, buyerId: string) {
  const known = await unsettledOf(deps, buyerId).get();
  if (known) await syncCheckout(deps, known.id);
  const open = await unsettledOf(deps, buyerId).get();
  if (open?.status !== 'processing') return open;
  throw new ApiError(
    'PAYMENT_PENDING',
    'Your last payment is still going through. We will email you.',
  );
}

/** Makes sure that nothing the buyer has open, in any tab, can still be paid. */
export async function closeCheckout(deps: Deps, buyerId: string): Promise<void> {
  const open = await findOpen(deps, buyerId);
  if (!open) return;
  await requirePayments(deps).stripe.checkout.sessions.expire(open.stripeSessionId);
  await syncCheckout(deps, open.id);
}

async function createSession(
  deps: Deps,
  actor: SessionActor,
  id: string,
  order: Order,
  { name, customer }: Buyer,
) {
  const { baseUrl, stripeTax } = deps.settings;
  const { seats, cycle } = order;
  const { stripe } = requirePayments(deps);
  return stripe.checkout.sessions.create({
    mode: 'subscription',
    line_items: [{ price: await requirePrice(deps, cycle), quantity: seats }],
    client_reference_id: id,
    // Made beforehand, since the first invoice is final by the time that we hear of the payment.
    customer: customer ?? (await stripe.customers.create({ name, email: actor.account.email })).id,
    // Adding seats waits on its payment, which Stripe cannot do with a bank debit.
    allowed_payment_method_types: ['card'],
    // This mode credits the seats last paid for, which matters after a reduction.
    subscription_data: { billing_mode: { type: 'flexible' } },
    ...(stripeTax && {
      automatic_tax: { enabled: true },
      tax_id_collection: { enabled: true },
      // Collecting a VAT number lets Checkout replace the name, so it must ask for the business's.
      customer_update: { name: 'auto', address: 'auto' },
      name_collection: { business: { enabled: true } },
    }),
    success_url: `${baseUrl}/payment-success?checkout=${id}`,
    cancel_url: `${baseUrl}/pricing?seats=${seats}&cycle=${cycle}`,
  });
}

/** A buyer has one payable checkout at a time: the same order gets it again, and another replaces it. */
export function startCheckout(deps: Deps, actor: SessionActor, order: Order) {
  const { database, clock } = deps;
  const { seats, cycle } = order;
  const buyerId = actor.member?.organisationId ?? actor.id;

  async function start() {
    const open = await findOpen(deps, buyerId);
    const buyer = await requireBuyer(deps, actor.id, order);
    const { organisationName } = buyer;
    const wanted = { accountId: actor.id, seats, cycle, organisationName };
    const keys = Object.keys(wanted) as (keyof typeof wanted)[];
    if (open && keys.every((key) => open[key] === wanted[key]))
      return { id: open.id, url: open.url };
    if (open) {
      await closeCheckout(deps, buyerId);
      return start();
    }

    // Its address leaves here only once it is stored, so one that we lose track of is never paid.
    const id = randomUUID();
    const { id: stripeSessionId, url } = await createSession(deps, actor, id, order, buyer);
    if (!url) throw new ApiError('PAYMENTS_FAILING', 'Invalid checkout session returned');
    const row = { id, buyerId, stripeSessionId, url, ...wanted, createdAt: clock() };
    const event = { type: 'checkout.started', ...aboutAccount(actor), details: { seats, cycle } };
    await database.write([
      precondition(database, notExists(unsettledOf(deps, buyerId))),
      database.orm.insert(checkouts).values({ ...row, status: 'open' }),
      auditEvent(deps, actor, event),
    ]);
    return { id, url };
  }
  requirePayments(deps);
  return database.oneAtATime(`billing ${buyerId}`, () => retryOnConflict(start));
}
