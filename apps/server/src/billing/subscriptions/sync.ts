import { and, eq, exists } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { aboutOrganisation, requireOrganisation } from '../../people/organisations/operations';
import { PROVIDER, subscriptions } from '../../people/organisations/tables';
import {
  cancelledEmail,
  mailAdmins,
  notInvoicedEmail,
  paymentFailedEmail,
  stuckInvoiceEmail,
} from './emails';
import { requirePayments } from './stripe';
import { stripeSubscriptions as links, type StripeLink } from './tables';
import { fetchTerms, type Terms } from './terms';

export const STRIPE: Author = { kind: 'stripe', id: null, address: null };

/** An organisation's subscription, with its Stripe side if it has ever had one. */
export const findBilling = ({ database }: Deps, organisationId: string) =>
  database.orm
    .select({ granted: subscriptions, link: links })
    .from(subscriptions)
    .leftJoin(links, eq(links.organisationId, subscriptions.organisationId))
    .where(eq(subscriptions.organisationId, organisationId))
    .get();

export async function requireLink(deps: Deps, organisationId: string): Promise<StripeLink> {
  const link = (await findBilling(deps, organisationId))?.link;
  if (link) return link;
  throw new ApiError(
    'NOT_PAID_ONLINE',
    'This subscription was not bought online. Please contact us.',
  );
}

/** The changes that make a subscription's terms, or the manual ones that outlast it, those in force. */
export function grant(
  deps: Deps,
  organisationId: string,
  terms: Terms,
  manual: StripeLink['manual'],
) {
  const { state } = terms;
  const resumes =
    state === 'ended' && manual !== null && (manual.endsAt ?? Infinity) > terms.endsAt;
  const { seats, endsAt } = resumes ? manual : terms;
  const event = { type: 'subscription.changed', ...aboutOrganisation(organisationId) };
  return [
    deps.database.orm
      .update(subscriptions)
      .set({ source: resumes ? 'manual' : 'stripe', seats, endsAt })
      .where(eq(subscriptions.organisationId, organisationId)),
    auditEvent(deps, STRIPE, { ...event, details: { seats, endsAt, state } }),
  ];
}

/** The changes that tell people what has happened to a subscription since our last copy. */
async function noticesOf(deps: Deps, link: StripeLink, { state, endsAt, invoiceError }: Terms) {
  const { organisationId: id, subscriptionId } = link;
  if (invoiceError && !link.invoiceError) {
    const { name } = await requireOrganisation(deps, id);
    const fault = { name, subscriptionId, invoiceError, endsAt };
    return [
      auditEvent(deps, STRIPE, {
        type: 'subscription.not-invoiced',
        ...aboutOrganisation(id),
        details: { reason: invoiceError },
      }),
      ...(await mailAdmins(deps, id, notInvoicedEmail(deps, endsAt))),
      ...(await mailAdmins(deps, PROVIDER.id, stuckInvoiceEmail(deps, fault))),
    ];
  }
  const hasFailedCharge = link.invoiceError !== null && invoiceError === null;
  if (state === 'overdue' && (link.state !== state || hasFailedCharge))
    return mailAdmins(deps, id, paymentFailedEmail(deps, endsAt));
  if (state === 'cancelling' && link.state !== state)
    return mailAdmins(deps, id, cancelledEmail(deps, endsAt));
  return [];
}

/** Stripe leaves an ended subscription's unpaid invoice payable, though it would now buy nothing. */
export async function voidUnpaid(deps: Deps, subscription: string) {
  const { invoices } = requirePayments(deps).stripe;
  const { data } = await invoices.list({ subscription, status: 'open' });
  for (const { id } of data) await invoices.voidInvoice(id);
}

/**
 * Fetches a subscription afresh and stores what it grants. An event is only a prompt to do this, so
 * their order and their repeats do not matter.
 */
export function syncSubscription(deps: Deps, organisationId: string): Promise<void> {
  const { database, clock } = deps;
  const { orm } = database;
  return retryOnConflict(async () => {
    const found = await findBilling(deps, organisationId);
    if (!found?.link || found.granted.source !== 'stripe') return;
    const { link, granted } = found;
    const { terms } = await fetchTerms(deps, link.subscriptionId);
    if (terms.state === 'ended' && link.state !== 'ended')
      await voidUnpaid(deps, link.subscriptionId);

    const { state, cycle, periodEndsAt, paidSeats, invoiceError, seats, endsAt } = terms;
    const isNews = state !== link.state || seats !== granted.seats || endsAt !== granted.endsAt;
    const asRead = and(eq(links.organisationId, organisationId), eq(links.revision, link.revision));
    const copy = { state, cycle, periodEndsAt, paidSeats, invoiceError };
    await database.write([
      precondition(database, exists(orm.select().from(links).where(asRead))),
      orm
        .update(links)
        .set({ ...copy, revision: link.revision + 1, syncedAt: clock() })
        .where(asRead),
      ...(isNews ? grant(deps, organisationId, terms, link.manual) : []),
      ...(await noticesOf(deps, link, terms)),
    ]);
  });
}
