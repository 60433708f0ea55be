import { isoTime, MINUTE_MS, timeSchema } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { auditEvent } from '../../platform/audit/record';
import { retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { exclusively } from '../../platform/limits/exclusively';
import { requireSeatsCoverUse, seatsSuffice } from '../../people/members/seats';
import { aboutOrganisation } from '../../people/organisations/operations';
import { subscriptions } from '../../people/organisations/tables';
import type { MemberActor } from '../../people/sessions/guards';
import { defineSeal } from '../../people/tokens/seal';
import { idOf, requirePayments } from './stripe';
import { requireLink, syncSubscription } from './sync';
import { fetchTerms, itemOf, paidSeatsNote } from './terms';

const OFFER_MS = 15 * MINUTE_MS;

/** Sealed, since whoever chose the proration date would choose the price. */
const { seal, open } = defineSeal<{ basis: string; seats: number; at: number }>('seat-offer');

export const seatOfferSchema = z
  .object({
    seats: z.int(),
    dueNowPence: z.int().meta({ description: 'For the rest of this period, with any VAT.' }),
    creditPence: z
      .int()
      .meta({ description: 'Where more seats cost less. It comes off the next invoice.' }),
    renewalPence: z.int().nullable().meta({ description: 'Null if it is not going to renew.' }),
    periodEndsAt: timeSchema.nullable(),
    offer: z.string().meta({ description: 'Send this back, within 15 minutes, to go ahead.' }),
  })
  .meta({ id: 'SeatOffer' });

async function readLive(deps: Deps, organisationId: string) {
  const { subscriptionId: id } = await requireLink(deps, organisationId);
  const { stripe } = requirePayments(deps);
  const { subscription, terms } = await fetchTerms(deps, id);
  if (terms.state === 'overdue' || terms.state === 'ended') {
    throw new ApiError(
      'SUBSCRIPTION_LAPSED',
      'Pay for the subscription before changing its seats.',
    );
  }
  return {
    ...{ stripe, id, terms },
    /** What an offer's price rests on. */
    basis: [id, terms.seats, terms.paidSeats, terms.periodEndsAt].join(),
    items: (quantity: number) => [{ id: itemOf(subscription).id, quantity }],
  };
}

const prorated = (at: number) =>
  ({ proration_behavior: 'always_invoice', proration_date: Math.floor(at / 1000) }) as const;

/** What a change would cost, by Stripe's own sums. It changes nothing. */
export async function offerSeats(deps: Deps, organisationId: string, seats: number) {
  const { stripe, id, terms, basis, items } = await readLive(deps, organisationId);
  await requireSeatsCoverUse(deps.database, organisationId, seats);
  const at = deps.clock();
  const preview = (details: ReturnType<typeof prorated> | { proration_behavior: 'none' }) =>
    stripe.invoices.createPreview({
      subscription: id,
      subscription_details: { items: items(seats), ...details },
    });
  const [now, next] = await Promise.all([
    seats > terms.paidSeats ? preview(prorated(at)) : null,
    terms.state === 'renewing' ? preview({ proration_behavior: 'none' }) : null,
  ]);
  return {
    seats,
    dueNowPence: now?.amount_due ?? 0,
    creditPence: Math.max(0, -(now?.total ?? 0)),
    renewalPence: next?.total ?? null,
    periodEndsAt: isoTime(terms.periodEndsAt),
    offer: seal(deps.settings.secretKey, { basis, seats, at }),
  };
}

/** Caps new allocations before Stripe is told, so that nobody takes a seat that is being given up. */
const capSeats = ({ database }: Deps, organisationId: string, seats: number) =>
  retryOnConflict(async () => {
    await requireSeatsCoverUse(database, organisationId, seats);
    await database.write([
      database.orm
        .update(subscriptions)
        .set({ seats })
        .where(eq(subscriptions.organisationId, organisationId)),
      seatsSuffice(database, organisationId),
    ]);
  });

/** Returns where to pay, if the card was declined or needs confirming. The seats wait until then. */
async function applyOffer(deps: Deps, actor: MemberActor, sealed: string): Promise<string | null> {
  const { organisationId } = actor;
  const { stripe, id, terms, basis, items } = await readLive(deps, organisationId);
  const offer = open(deps.settings.secretKey, sealed);
  if (offer?.seats === terms.seats) return null;
  if (offer?.basis !== basis || offer.at + OFFER_MS <= deps.clock()) {
    throw new ApiError('OFFER_EXPIRED', 'That price is out of date. Please check the new one.');
  }
  const { seats, at } = offer;
  const event = { type: 'subscription.seats-ordered', ...aboutOrganisation(organisationId) };
  await deps.database.write([
    auditEvent(deps, actor, { ...event, details: { from: terms.seats, to: seats } }),
  ]);

  if (seats <= terms.paidSeats) {
    if (seats < terms.seats) await capSeats(deps, organisationId, seats);
    const metadata = paidSeatsNote(terms.paidSeats, terms.periodEndsAt);
    await stripe.subscriptions.update(id, {
      items: items(seats),
      proration_behavior: 'none',
      metadata,
    });
    return null;
  }
  const change = {
    items: items(seats),
    payment_behavior: 'pending_if_incomplete',
    ...prorated(at),
  };
  const { pending_update: pending, latest_invoice: invoice } = await stripe.subscriptions.update(
    id,
    change,
  );
  if (!pending || !invoice) return null;
  return (await stripe.invoices.retrieve(idOf(invoice))).hosted_invoice_url ?? null;
}

/** More seats apply once paid for. Fewer cost less from the renewal, and cap new members meanwhile. */
export function changeSeats(deps: Deps, actor: MemberActor, offer: string) {
  return exclusively(deps, `billing ${actor.organisationId}`, async () => {
    try {
      return { paymentUrl: await applyOffer(deps, actor, offer) };
    } finally {
      // Even after a failure, since the change may have been made and only its reply lost.
      await syncSubscription(deps, actor.organisationId);
    }
  });
}
