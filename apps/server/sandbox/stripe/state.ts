import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';

/** Each object has the fields of Stripe's that we read. `own` is the stand-in's, and is never sent. */
export type Price = Pick<Stripe.Price, 'id' | 'lookup_key'> & {
  recurring: Pick<Stripe.Price.Recurring, 'interval_count'>;
  own: { tiers: { upTo: number | null; pence: string }[] };
};

export type Session = Pick<
  Stripe.Checkout.Session,
  'id' | 'url' | 'status' | 'payment_status' | 'expires_at' | 'amount_total'
> & {
  customer: string;
  subscription: string | null;
  own: {
    price: Price;
    seats: number;
    tax: boolean;
    successUrl: string;
    cancelUrl: string;
  };
};

type Item = Pick<Stripe.SubscriptionItem, 'id' | 'current_period_start' | 'current_period_end'> & {
  price: Price;
  quantity: number;
};

export type Subscription = Pick<
  Stripe.Subscription,
  'id' | 'status' | 'cancel_at' | 'cancel_at_period_end' | 'ended_at' | 'metadata'
> & {
  customer: string;
  latest_invoice: string | null;
  cancellation_details: Pick<Stripe.Subscription.CancellationDetails, 'reason'>;
  pending_update: Pick<Stripe.Subscription.PendingUpdate, 'expires_at'> | null;
  items: { data: [Item] };
  own: { billedSeats: number; tax: boolean; creditPence: number };
};

export type Invoice = Pick<
  Stripe.Invoice,
  | 'id'
  | 'number'
  | 'created'
  | 'status'
  | 'total'
  | 'amount_due'
  | 'hosted_invoice_url'
  | 'customer_name'
  | 'billing_reason'
  | 'attempted'
> & {
  customer: string;
  last_finalization_error: Pick<Stripe.Invoice.LastFinalizationError, 'code' | 'message'> | null;
  own: { subscription: string; seats: number; isRefunded: boolean; isDisputed?: boolean };
};

export const emptyState = () => ({
  products: [] as Pick<Stripe.Product, 'id'>[],
  prices: [] as Price[],
  portals: [] as Pick<Stripe.BillingPortal.Configuration, 'id' | 'metadata'>[],
  visits: [] as { id: string; customer: string; returnUrl: string }[],
  sessions: [] as Session[],
  subscriptions: [] as Subscription[],
  invoices: [] as Invoice[],
  customerNames: {} as Record<string, string>,
  /** The customers whose address Stripe Tax cannot place, so that no invoice can be finalised. */
  unlocated: [] as string[],
  /** The customers whose card is declined. */
  declining: [] as string[],
  /** Events that have yet to be delivered. */
  events: [] as { id: string; type: Stripe.Event.Type; data: { object: object } }[],
});
export type State = ReturnType<typeof emptyState>;

export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;

export const toWire = (value: unknown): string =>
  JSON.stringify(value, (key, field: unknown) => (key === 'own' ? undefined : field));

/** A refusal, in Stripe's form. */
export class Refusal extends Error {
  constructor(
    readonly status: 400 | 401 | 404,
    readonly code: string,
    message = `The stand-in for Stripe refused: ${code}`,
  ) {
    super(message);
  }
}

export function byId<Found extends { id: string }>(list: Found[], id: string | undefined): Found {
  const found = list.find((each) => each.id === id);
  if (!found) throw new Refusal(404, 'resource_missing');
  return found;
}
