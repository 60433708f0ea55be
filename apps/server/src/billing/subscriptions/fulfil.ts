import { randomUUID } from 'node:crypto';
import { and, eq, exists, inArray, notExists } from 'drizzle-orm';
import type Stripe from 'stripe';
import { newMembership } from '../../people/accounts/create';
import { findById, type AccountWithMember } from '../../people/accounts/find';
import { mailAccount } from '../../people/accounts/emails';
import { auditEvent } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { countSeats, seatsSuffice } from '../../people/members/seats';
import { members } from '../../people/members/tables';
import { organisationChanges, requireOrganisation } from '../../people/organisations/operations';
import { mailAdmins, purchaseEmail, refundEmail } from './emails';
import { refundAll } from './refund';
import { idOf, requirePayments } from './stripe';
import { findBilling, grant, STRIPE } from './sync';
import { checkouts, stripeSubscriptions, type Checkout, type StripeLink } from './tables';
import { termsOf } from './terms';

export const isUnsettled = inArray(checkouts.status, ['open', 'processing']);

type History = Pick<
  StripeLink,
  'manual' | 'purchasedAt' | 'refundedAt' | 'revision' | 'customerName'
>;

function attach(
  deps: Deps,
  organisationId: string,
  subscription: Stripe.Subscription,
  history: History,
) {
  const terms = termsOf(subscription);
  const { state, cycle, periodEndsAt, paidSeats, invoiceError } = terms;
  const link = {
    ...{ organisationId, customerId: idOf(subscription.customer), subscriptionId: subscription.id },
    ...{ state, cycle, periodEndsAt, paidSeats, invoiceError, syncedAt: deps.clock(), ...history },
  };
  return [
    deps.database.orm
      .insert(stripeSubscriptions)
      .values(link)
      .onConflictDoUpdate({ target: stripeSubscriptions.organisationId, set: link }),
    ...grant(deps, organisationId, terms, history.manual),
  ];
}

/** Null if the buyer has gone, or has joined an organisation since ordering. */
function founding(
  deps: Deps,
  name: string,
  buyer: AccountWithMember | undefined,
  subscription: Stripe.Subscription,
) {
  if (!buyer || buyer.member) return null;
  const { database, clock } = deps;
  const { account } = buyer;
  const id = randomUUID();
  const { seats, endsAt, periodEndsAt } = termsOf(subscription);
  const joined = and(eq(members.accountId, account.id), eq(members.status, 'active'));
  const history = {
    manual: null,
    purchasedAt: clock(),
    refundedAt: null,
    revision: 1,
    customerName: name,
  };
  return [
    precondition(database, notExists(database.orm.select().from(members).where(joined))),
    ...organisationChanges(deps, STRIPE, { id, name, seats, endsAt }),
    newMembership(deps, account, { organisationId: id, role: 'admin' }),
    ...attach(deps, id, subscription, history),
    mailAccount(deps, account, purchaseEmail(deps, name, seats, periodEndsAt)),
  ];
}

/** Null if the organisation has gone, is already paying, or has outgrown the order since making it. */
async function renewal(deps: Deps, id: string, subscription: Stripe.Subscription) {
  const billing = await findBilling(deps, id);
  if (!billing || (billing.link && billing.link.state !== 'ended')) return null;
  const { granted, link } = billing;
  const { seats, periodEndsAt } = termsOf(subscription);
  if ((await countSeats(deps.database, id)).used > seats) return null;
  const { name } = await requireOrganisation(deps, id);
  return [
    ...attach(deps, id, subscription, {
      manual: granted.source === 'manual' ? { seats: granted.seats, endsAt: granted.endsAt } : null,
      purchasedAt: link?.purchasedAt ?? deps.clock(),
      refundedAt: link?.refundedAt ?? null,
      revision: (link?.revision ?? 0) + 1,
      customerName: link?.customerName ?? name,
    }),
    seatsSuffice(deps.database, id),
    ...(await mailAdmins(deps, id, purchaseEmail(deps, name, seats, periodEndsAt))),
  ];
}

async function outcomeOf(
  deps: Deps,
  checkout: Checkout,
): Promise<[Checkout['status'], ...Change[]]> {
  const { stripe } = requirePayments(deps);
  const session = await stripe.checkout.sessions.retrieve(checkout.stripeSessionId);
  if (!session.subscription) return [session.status === 'expired' ? 'expired' : 'open'];
  const subscription = await stripe.subscriptions.retrieve(idOf(session.subscription));
  // A delayed payment's subscription is "active" before any money has arrived.
  if (session.payment_status === 'unpaid' || subscription.status === 'incomplete') {
    if (termsOf(subscription).state === 'renewing' || subscription.status === 'incomplete') {
      return ['processing'];
    }
    await refundAll(stripe, subscription.id);
    return ['expired'];
  }

  const buyer = await findById(deps, checkout.accountId ?? '');
  const changes =
    checkout.organisationName === null
      ? await renewal(deps, checkout.buyerId, subscription)
      : founding(deps, checkout.organisationName, buyer, subscription);
  if (changes) return ['paid', ...changes];

  // Another process may have fulfilled this very checkout since it was read.
  const isOurs = eq(stripeSubscriptions.subscriptionId, subscription.id);
  if (await deps.database.orm.$count(stripeSubscriptions, isOurs)) return ['paid'];

  // Nobody is charged for what cannot be given to them.
  const pence = await refundAll(stripe, subscription.id);
  const why =
    'We could not set up your subscription, because your account or your organisation changed while you were paying.';
  const about = { organisationId: null, subjectId: checkout.id, details: { pence } };
  return [
    'refunded',
    auditEvent(deps, STRIPE, { type: 'checkout.refunded', ...about }),
    ...(buyer ? [mailAccount(deps, buyer.account, refundEmail(pence, why))] : []),
  ];
}

/** Asks Stripe for a checkout's status, and if it is paid gives the buyer what they bought, once. */
export function syncCheckout(deps: Deps, id: string): Promise<void> {
  const { database } = deps;
  const { orm } = database;
  const unsettled = orm
    .select()
    .from(checkouts)
    .where(and(eq(checkouts.id, id), isUnsettled));
  const settle = async () => {
    const checkout = await unsettled.get();
    if (!checkout) return;
    const [status, ...changes] = await outcomeOf(deps, checkout);
    if (status === checkout.status) return;
    await database.write([
      precondition(database, exists(unsettled)),
      orm.update(checkouts).set({ status }).where(eq(checkouts.id, id)),
      ...changes,
    ]);
  };
  return database.oneAtATime(`checkout ${id}`, () => retryOnConflict(settle));
}
