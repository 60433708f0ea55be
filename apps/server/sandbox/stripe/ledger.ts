import type Stripe from 'stripe';
import {
  byId,
  newId,
  toWire,
  type Invoice,
  type Price,
  type State,
  type Subscription,
} from './state';

const DAY = 86_400;
/** How long Stripe goes on retrying a failed renewal before it cancels. An account can choose. */
const RETRY_DAYS = 21;
const VAT = 1.2;

/** Volume pricing: the tier that the count falls in prices every seat, rounded once. */
export function priceOf({ own }: Price, seats: number): number {
  const tier = own.tiers.find(({ upTo }) => seats <= (upTo ?? Infinity));
  return Math.round(Number(tier?.pence) * seats);
}

export const withTax = (pence: number, tax: boolean) => (tax ? Math.round(pence * VAT) : pence);

export function periodFrom(start: number, { recurring }: Price) {
  const end = new Date(start * 1000);
  end.setUTCFullYear(end.getUTCFullYear() + recurring.interval_count);
  return { current_period_start: start, current_period_end: end.getTime() / 1000 };
}

/** The bill for a number of seats: for a whole period, or from `since` in place of those paid for. */
export function billFor({ items, own }: Subscription, seats: number, since?: number) {
  const [{ price, current_period_start: start, current_period_end: end }] = items.data;
  const left = since === undefined ? 1 : (end - since) / (end - start);
  const unused = since === undefined ? 0 : Math.round(priceOf(price, own.billedSeats) * left);
  const total = withTax(Math.round(priceOf(price, seats) * left) - unused, own.tax);
  return { total, amount_due: Math.max(0, total - own.creditPence) };
}

/** What happens to subscriptions and invoices, as Stripe documents it. Times are in seconds. */
export function createLedger(state: State, clock: () => number, pagesUrl: string) {
  const now = () => Math.floor(clock() / 1000);

  function emit(type: Stripe.Event.Type, object: object) {
    state.events.push({
      id: newId('evt'),
      type,
      data: { object: JSON.parse(toWire(object)) as object },
    });
  }
  const changed = (subscription: Subscription) =>
    emit('customer.subscription.updated', subscription);

  /** A draft has no number and no page, and cannot be paid. */
  function draft(subscription: Subscription, seats: number, since?: number): Invoice {
    const { customer, own } = subscription;
    const bill = billFor(subscription, seats, since);
    own.creditPence += bill.amount_due - bill.total;
    const invoice: Invoice = {
      ...{ id: newId('in'), customer, created: now(), status: 'draft', ...bill },
      ...{ number: null, hosted_invoice_url: null, customer_name: null },
      ...{ last_finalization_error: null, attempted: false },
      billing_reason: subscription.latest_invoice ? 'subscription_update' : 'subscription_create',
      own: { subscription: subscription.id, seats, isRefunded: false },
    };
    state.invoices.unshift(invoice);
    subscription.latest_invoice = invoice.id;
    return invoice;
  }

  /** From here on, the invoice keeps the name that the customer has now. */
  const finalise = (invoice: Invoice): Invoice =>
    Object.assign(invoice, {
      status: 'open',
      number: `LOCAL-${String(state.invoices.filter(({ number }) => number).length + 1).padStart(4, '0')}`,
      hosted_invoice_url: `${pagesUrl}/invoice/${invoice.id}`,
      customer_name: state.customerNames[invoice.customer] ?? null,
      last_finalization_error: null,
    });

  const raise = (subscription: Subscription, seats: number, since?: number) =>
    finalise(draft(subscription, seats, since));

  function settle(invoice: Invoice) {
    const subscription = byId(state.subscriptions, invoice.own.subscription);
    invoice.status = 'paid';
    emit('invoice.paid', invoice);
    if (subscription.status === 'canceled') return;
    subscription.items.data[0].quantity = subscription.own.billedSeats = invoice.own.seats;
    Object.assign(subscription, { status: 'active', pending_update: null });
    changed(subscription);
  }

  /** Tries the customer's card. */
  function charge(invoice: Invoice): boolean {
    invoice.attempted = true;
    const isPaid = invoice.amount_due === 0 || !state.declining.includes(invoice.customer);
    if (isPaid) settle(invoice);
    else emit('invoice.payment_failed', invoice);
    return isPaid;
  }

  /** Finalises and charges a renewal. If it cannot be finalised, the subscription stays active. */
  function collect(invoice: Invoice) {
    if (state.unlocated.includes(invoice.customer)) {
      invoice.last_finalization_error = {
        code: 'customer_tax_location_invalid',
        message: "The customer's address is not enough to work out their tax.",
      };
      return emit('invoice.finalization_failed', invoice);
    }
    if (charge(finalise(invoice))) return;
    const subscription = byId(state.subscriptions, invoice.own.subscription);
    subscription.status = 'past_due';
    changed(subscription);
  }

  function end(
    subscription: Subscription,
    at: number,
    reason: 'cancellation_requested' | 'payment_failed',
  ) {
    Object.assign(subscription, {
      status: 'canceled',
      ended_at: at,
      cancellation_details: { reason },
    });
    emit('customer.subscription.deleted', subscription);
  }

  /** Drops seats that were ordered and never paid for. */
  function dropPending(subscription: Subscription) {
    if (!subscription.pending_update) return;
    subscription.pending_update = null;
    byId(state.invoices, subscription.latest_invoice ?? '').status = 'void';
  }

  function advance(subscription: Subscription) {
    const [item] = subscription.items.data;
    if ((subscription.pending_update?.expires_at ?? Infinity) <= now()) dropPending(subscription);
    while (subscription.status === 'active' && item.current_period_end <= now()) {
      dropPending(subscription);
      if (subscription.cancel_at)
        return end(subscription, item.current_period_end, 'cancellation_requested');
      Object.assign(item, periodFrom(item.current_period_end, item.price));
      collect(
        Object.assign(draft(subscription, item.quantity), {
          created: item.current_period_start,
          billing_reason: 'subscription_cycle',
        }),
      );
    }
    const givesUpAt = item.current_period_start + RETRY_DAYS * DAY;
    if (subscription.status === 'past_due' && givesUpAt <= now())
      end(subscription, givesUpAt, 'payment_failed');
  }

  /** Does whatever the clock has made due. */
  function catchUp() {
    state.subscriptions.forEach(advance);
    for (const session of state.sessions) {
      if (session.status !== 'open' || session.expires_at > now()) continue;
      session.status = 'expired';
      emit('checkout.session.expired', session);
    }
  }

  return {
    ...{ state, pagesUrl, now, emit, changed, catchUp },
    ...{ raise, settle, charge, collect, end, dropPending },
  };
}

export type Ledger = ReturnType<typeof createLedger>;
