import { pounds } from '@cybershield/core';
import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import { pageReply, type Page } from '../../src/platform/http/page';
import { css as localCss } from '../styles';
import type { CustomerActions, PortalAction } from './customer';
import type { Ledger } from './ledger';
import { byId, type State, type Subscription } from './state';

const css = `${localCss}
  main { max-width: 520px; }
  form { display: grid; gap: 10px; margin: 20px 0; }
  button { padding: 12px; border: 1px solid var(--line); border-radius: 10px; background: light-dark(#fff, #1a2337); color: inherit; font: inherit; font-weight: 600; cursor: pointer; }
  button.main { border-color: transparent; background: #2f55d4; color: #fff; }
  .total { margin: 0; font-size: 36px; font-weight: 700; }
`;
const money = (pence: number | null) => pounds(pence ?? 0);
const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString('en-GB', { dateStyle: 'long' });

const buttons = (labels: Record<string, string | false>) =>
  html`<form method="post">
    ${Object.entries(labels)
      .filter(([, label]) => label)
      .map(
        ([value, label]) =>
          html`<button name="action" value="${value}" class="${value === 'pay' ? 'main' : ''}">
            ${label}
          </button>`,
      )}
  </form>`;

function portalActions({ status, customer, cancel_at: cancelAt }: Subscription, state: State) {
  const isDeclining = state.declining.includes(customer);
  const isUnlocated = state.unlocated.includes(customer);
  return {
    cancel: status === 'active' && !cancelAt && 'Cancel subscription',
    resume: cancelAt !== null && "Don't cancel subscription",
    'good-card': isDeclining && 'Use a card that works',
    'bad-card': !isDeclining && 'Use a card that is declined',
    'good-address': isUnlocated && 'Correct the address',
    'bad-address': !isUnlocated && 'Use an address that stops invoices',
    'skip-period': status === 'active' && 'Skip to the end of the period',
    'skip-grace': (status === 'past_due' || isUnlocated) && 'Skip 15 days',
  } satisfies Record<PortalAction, string | false>;
}

/** The payment page, the billing portal and the invoice page. As at Stripe, the address is the key. */
export function standInPages(
  { state, settle }: Ledger,
  actions: CustomerActions,
  productUrl: string,
): Hono {
  const show = (c: Context, title: string, content: Page['body']) =>
    pageReply(c, {
      title: `${title} - stand-in for Stripe`,
      css,
      formTargets: [productUrl],
      body: html`<main>
        <p class="notice"><strong>A stand-in for Stripe.</strong> No money moves.</p>
        <h1>${title}</h1>
        ${content}
      </main>`,
    });
  const actionOf = async (c: Context) => (await c.req.parseBody()).action;

  function visitOf(c: Context) {
    const { customer, returnUrl } = byId(state.visits, c.req.param('id'));
    const subscription = state.subscriptions.find((each) => each.customer === customer);
    const isLive = subscription !== undefined && subscription.status !== 'canceled';
    const offered = isLive ? portalActions(subscription, state) : {};
    return { returnUrl, subscription: isLive ? subscription : undefined, offered };
  }

  return new Hono()
    .get('/pay/:id', (c) => {
      const {
        status,
        payment_status: payment,
        amount_total: total,
        own,
      } = byId(state.sessions, c.req.param('id'));
      const years = own.price.recurring.interval_count;
      const choices = {
        pay: `Pay ${money(total)}`,
        delay: status === 'open' && 'Pay, but let it clear later',
      };
      return show(
        c,
        'Subscribe to CyberShield',
        html`<p class="total">${money(total)}</p>
          <p>
            ${own.seats} seats, every
            ${years === 1 ? 'year' : `${years} years`}${own.tax ? ', with VAT' : ''}
          </p>
          ${status === 'expired' || payment === 'paid' ? html`<p>This page can no longer take a payment.</p>` : buttons(choices)}
          <a href="${own.cancelUrl}">Back</a>`,
      );
    })
    .post('/pay/:id', async (c) => {
      const session = byId(state.sessions, c.req.param('id'));
      actions.checkout[(await actionOf(c)) === 'delay' ? 'delay' : 'pay'](session);
      return c.redirect(session.status === 'complete' ? session.own.successUrl : c.req.path, 303);
    })
    .get('/portal/:id', (c) => {
      const { returnUrl, subscription, offered } = visitOf(c);
      const item = subscription?.items.data[0];
      const fate = subscription?.cancel_at ? 'Cancels' : 'Renews';
      const status =
        subscription?.status === 'past_due'
          ? 'Payment overdue'
          : item && `${fate} on ${day(item.current_period_end)}`;
      return show(
        c,
        'Billing portal',
        html`<p>${item ? `${item.quantity} seats. ${status}.` : 'You have no subscription.'}</p>
          ${buttons(offered)} <a href="${returnUrl}">Return to CyberShield</a>`,
      );
    })
    .post('/portal/:id', async (c) => {
      const { subscription, offered } = visitOf(c);
      const chosen = await actionOf(c);
      const action = Object.entries(offered).find(([name, label]) => label && name === chosen)?.[0];
      if (subscription && action) actions.inPortal(subscription, action as PortalAction);
      return c.redirect(c.req.path, 303);
    })
    .get('/invoice/:id', (c) => {
      const {
        number,
        status,
        total,
        amount_due: due,
        customer_name: name,
        own,
      } = byId(state.invoices, c.req.param('id'));
      return show(
        c,
        `Invoice ${number}`,
        html`<p class="total">${money(total)}</p>
          ${name && html`<p>For ${name}</p>`}
          <p>
            ${own.seats} seats. This invoice is
            ${status}${own.isRefunded ? ', and its payment was refunded' : ''}.
          </p>
          ${buttons({ pay: status === 'open' && `Pay ${money(due)}` })}`,
      );
    })
    .post('/invoice/:id', (c) => {
      const invoice = byId(state.invoices, c.req.param('id'));
      if (invoice.status === 'open') settle(invoice);
      return c.redirect(c.req.path, 303);
    });
}
