import { periodFrom, type Ledger } from './ledger';
import { byId, newId, type Session, type Subscription } from './state';

const DAY = 86_400;

/** What a customer can do on Stripe's own pages. */
export function customerActions(ledger: Ledger) {
  const { state, emit } = ledger;

  function subscribe(session: Session): Subscription {
    const { customer } = session;
    const { price, seats, tax } = session.own;
    const item = { id: newId('si'), price, quantity: seats, ...periodFrom(ledger.now(), price) };
    const subscription: Subscription = {
      ...{ id: newId('sub'), customer, status: 'active', metadata: {}, items: { data: [item] } },
      ...{ cancel_at: null, cancel_at_period_end: false, ended_at: null },
      ...{ latest_invoice: null, pending_update: null, cancellation_details: { reason: null } },
      own: { billedSeats: seats, tax, creditPence: 0 },
    };
    state.subscriptions.unshift(subscription);
    ledger.raise(subscription, seats);
    Object.assign(session, { status: 'complete', subscription: subscription.id });
    emit('customer.subscription.created', subscription);
    return subscription;
  }

  const payLatest = (subscription: Subscription) => {
    const invoice = byId(state.invoices, subscription.latest_invoice ?? '');
    if (invoice.status === 'open') ledger.settle(invoice);
  };

  const invoicesOf = ({ id }: Subscription) =>
    state.invoices.filter(({ own }) => own.subscription === id);

  /** Moves a subscription into the past, which to it is the same as time going by. */
  function age(subscription: Subscription, seconds: number) {
    const { items, metadata } = subscription;
    if (subscription.cancel_at) subscription.cancel_at -= seconds;
    items.data[0].current_period_start -= seconds;
    items.data[0].current_period_end -= seconds;
    if (metadata.paid_until) metadata.paid_until = String(Number(metadata.paid_until) - seconds);
    for (const invoice of invoicesOf(subscription)) invoice.created -= seconds;
    ledger.catchUp();
  }

  const checkout = {
    pay(session: Session) {
      if (session.status === 'expired' || session.payment_status === 'paid') return;
      const wasDelayed = session.subscription !== null;
      state.declining = state.declining.filter((id) => id !== session.customer);
      payLatest(
        session.subscription ? byId(state.subscriptions, session.subscription) : subscribe(session),
      );
      session.payment_status = 'paid';
      emit(`checkout.session.${wasDelayed ? 'async_payment_succeeded' : 'completed'}`, session);
    },
    delay(session: Session) {
      if (session.status !== 'open') return;
      subscribe(session);
      emit('checkout.session.completed', session);
    },
  };

  const portal = {
    /** As the real portal may, it sets `cancel_at` and leaves `cancel_at_period_end` false. */
    cancel(subscription: Subscription) {
      subscription.cancel_at = subscription.items.data[0].current_period_end;
    },
    resume(subscription: Subscription) {
      subscription.cancel_at = null;
    },
    'bad-card': ({ customer }: Subscription) => void state.declining.push(customer),
    'good-card'(subscription: Subscription) {
      state.declining = state.declining.filter((id) => id !== subscription.customer);
      if (subscription.status === 'past_due') payLatest(subscription);
    },
    'bad-address': ({ customer }: Subscription) => void state.unlocated.push(customer),
    /** It also finalises what was stuck, as the provider would in Stripe's dashboard. */
    'good-address'(subscription: Subscription) {
      state.unlocated = state.unlocated.filter((id) => id !== subscription.customer);
      for (const invoice of invoicesOf(subscription))
        if (invoice.status === 'draft') ledger.collect(invoice);
    },
    'skip-period': (subscription: Subscription) =>
      age(subscription, subscription.items.data[0].current_period_end - ledger.now() + 1),
    'skip-grace': (subscription: Subscription) => age(subscription, 15 * DAY),
  };

  function inPortal(subscription: Subscription, action: keyof typeof portal) {
    if (subscription.status === 'canceled') return;
    portal[action](subscription);
    ledger.changed(subscription);
  }

  return { checkout, inPortal };
}

export type CustomerActions = ReturnType<typeof customerActions>;
export type PortalAction = Parameters<CustomerActions['inPortal']>[1];
