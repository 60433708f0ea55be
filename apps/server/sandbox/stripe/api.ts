import { Hono, type Context } from 'hono';
import qs from 'qs';
import { z } from 'zod';
import { billFor, priceOf, withTax, type Ledger } from './ledger';
import { byId, newId, Refusal, toWire, type Invoice, type Session } from './state';

const number = z.coerce.number();
const text = z.string();
const seatChange = z.object({
  items: z.tuple([z.object({ id: text, quantity: number })]),
  proration_behavior: z.enum(['none', 'always_invoice']),
  proration_date: number.optional(),
});
const newPrice = z.object({
  product: text,
  lookup_key: text,
  currency: z.literal('gbp'),
  tiers_mode: z.literal('volume'),
  recurring: z.object({ interval: z.literal('year'), interval_count: number }),
  tiers: z.array(z.object({ up_to: text, unit_amount_decimal: text })),
});
const newSession = z.object({
  mode: z.literal('subscription'),
  line_items: z.tuple([z.object({ price: text, quantity: number })]),
  subscription_data: z.object({ billing_mode: z.object({ type: z.literal('flexible') }) }),
  customer: text.optional(),
  automatic_tax: z.object({ enabled: z.literal('true') }).optional(),
  success_url: text,
  cancel_url: text,
});

const intentOf = ({ id }: Invoice) => id.replace('in_', 'pi_');
const wasCharged = ({ status, amount_due: pence }: Invoice) => status === 'paid' && pence > 0;

function paymentsOf(invoice: Invoice) {
  const payment = { type: 'payment_intent', payment_intent: intentOf(invoice) };
  return wasCharged(invoice)
    ? [{ id: newId('inpay'), amount_paid: invoice.amount_due, payment }]
    : [];
}

/** A refund changes none of this: it shows only on the charge. */
function amountsOf(invoice: Invoice) {
  const paid = wasCharged(invoice) ? invoice.amount_due : 0;
  return { amount_paid: paid, amount_remaining: invoice.amount_due - paid };
}

/** The calls that CyberShield makes, and no others. It refuses a parameter that it cannot honour. */
export function standInApi(ledger: Ledger): Hono {
  const { state, pagesUrl } = ledger;
  const api = new Hono();
  const list = (data: object[]) => ({ object: 'list', data, has_more: false });
  const keep = <Kept>(kept: Kept[], object: Kept) => (kept.unshift(object), object);

  function on<Input>(
    route: string,
    schema: z.ZodType<Input>,
    answer: (input: Input, id?: string) => object,
  ) {
    const [method = '', path = ''] = route.split(' ');
    api.on(method, path, async (c: Context) => {
      const form = method === 'POST' ? await c.req.text() : new URL(c.req.url).search.slice(1);
      const input = schema.safeParse(qs.parse(form));
      if (!input.success) throw new Refusal(400, `parameter_invalid: ${input.error.message}`);
      return c.body(toWire(answer(input.data, c.req.param('id'))), 200, {
        'Content-Type': 'application/json',
      });
    });
  }
  const any = z.unknown();

  on('GET /products/:id', any, (_, id) => byId(state.products, id));
  on('POST /products', z.object({ id: text }), (product) => keep(state.products, product));
  on('GET /prices', z.object({ lookup_keys: z.array(text) }), ({ lookup_keys: keys }) =>
    list(state.prices.filter((price) => keys.includes(price.lookup_key ?? ''))),
  );
  on('POST /prices', newPrice, ({ product, lookup_key, recurring, tiers }) => {
    byId(state.products, product);
    const own = {
      tiers: tiers.map((tier) => ({
        upTo: Number(tier.up_to) || null,
        pence: tier.unit_amount_decimal,
      })),
    };
    return keep(state.prices, { id: newId('price'), lookup_key, recurring, own });
  });

  const fixedSeats = z.object({ subscription_update: z.object({ enabled: z.literal('false') }) });
  on('GET /billing_portal/configurations', any, () => list(state.portals));
  on(
    'POST /billing_portal/configurations',
    z.object({ metadata: z.record(text, text), features: fixedSeats }),
    ({ metadata }) => keep(state.portals, { id: newId('bpc'), metadata }),
  );
  on(
    'POST /billing_portal/sessions',
    z.object({ customer: text, configuration: text, return_url: text }),
    (input) => {
      byId(state.portals, input.configuration);
      const { id } = keep(state.visits, {
        id: newId('bps'),
        customer: input.customer,
        returnUrl: input.return_url,
      });
      return { id, url: `${pagesUrl}/portal/${id}` };
    },
  );

  on(
    'POST /checkout/sessions',
    newSession,
    ({ line_items: [line], customer = newId('cus'), ...input }) => {
      const id = newId('cs');
      const price = byId(state.prices, line.price);
      const tax = input.automatic_tax !== undefined;
      return keep<Session>(state.sessions, {
        ...{
          id,
          customer,
          url: `${pagesUrl}/pay/${id}`,
          status: 'open',
          payment_status: 'unpaid',
          subscription: null,
        },
        ...{
          expires_at: ledger.now() + 86_400,
          amount_total: withTax(priceOf(price, line.quantity), tax),
        },
        own: {
          price,
          seats: line.quantity,
          tax,
          successUrl: input.success_url,
          cancelUrl: input.cancel_url,
        },
      });
    },
  );
  on('GET /checkout/sessions/:id', any, (_, id) => byId(state.sessions, id));
  on('POST /checkout/sessions/:id/expire', any, (_, id) => {
    const session = byId(state.sessions, id);
    if (session.status !== 'open') throw new Refusal(400, 'checkout_session_not_open');
    session.expires_at = 0;
    ledger.catchUp();
    return session;
  });

  function live(id?: string) {
    const subscription = byId(state.subscriptions, id);
    if (subscription.status === 'canceled') throw new Refusal(400, 'subscription_canceled');
    return subscription;
  }
  const update = seatChange.extend({
    metadata: z.record(text, text).optional(),
    payment_behavior: z.literal('pending_if_incomplete').optional(),
  });
  on('GET /subscriptions/:id', any, (_, id) => byId(state.subscriptions, id));
  on('DELETE /subscriptions/:id', any, (_, id) => {
    const subscription = live(id);
    ledger.end(subscription, ledger.now(), 'cancellation_requested');
    return subscription;
  });
  on('POST /subscriptions/:id', update, ({ items: [{ id: itemId, quantity }], ...input }, id) => {
    const subscription = live(id);
    const item = byId(subscription.items.data, itemId);
    ledger.dropPending(subscription);
    Object.assign(subscription.metadata, input.metadata);
    if (input.proration_behavior === 'none' || quantity === item.quantity) item.quantity = quantity;
    else if (
      !ledger.charge(ledger.raise(subscription, quantity, input.proration_date ?? ledger.now()))
    ) {
      subscription.pending_update = { expires_at: ledger.now() + 23 * 3600 };
    }
    ledger.changed(subscription);
    return subscription;
  });

  on('POST /customers', z.object({ name: text, email: text }), ({ name }) => {
    const id = newId('cus');
    state.customerNames[id] = name;
    return { id };
  });
  const customerChange = z.object({ name: text, balance: z.literal('0') }).partial();
  on('POST /customers/:id', customerChange, ({ name, balance }, id = '') => {
    if (name) state.customerNames[id] = name;
    for (const { customer, own } of state.subscriptions)
      if (balance && customer === id) own.creditPence = 0;
    return { id };
  });

  const filters = z
    .object({
      customer: text,
      subscription: text,
      status: text,
      expand: z.tuple([z.literal('data.payments')]),
    })
    .partial();
  on('GET /invoices', filters, ({ customer, subscription, status, expand }) =>
    list(
      state.invoices
        .filter(
          (each) =>
            each.customer === (customer ?? each.customer) &&
            each.own.subscription === (subscription ?? each.own.subscription) &&
            each.status === (status ?? each.status),
        )
        .map((each) => ({
          ...each,
          ...amountsOf(each),
          payments: expand && list(paymentsOf(each)),
        })),
    ),
  );
  on('GET /invoices/:id', any, (_, id) => byId(state.invoices, id));
  on('POST /invoices/:id/void', any, (_, id) => {
    const invoice = byId(state.invoices, id);
    if (invoice.status !== 'open') throw new Refusal(400, 'invoice_not_open');
    return Object.assign(invoice, { status: 'void' });
  });
  on(
    'POST /invoices/create_preview',
    z.object({ subscription: text, subscription_details: seatChange.optional() }),
    (input) => {
      const subscription = live(input.subscription);
      const change = input.subscription_details;
      const isNow = change?.proration_behavior === 'always_invoice';
      if (subscription.cancel_at && !isNow) throw new Refusal(404, 'invoice_upcoming_none');
      const { quantity } = change?.items[0] ?? subscription.items.data[0];
      return billFor(
        subscription,
        quantity,
        isNow ? (change.proration_date ?? ledger.now()) : undefined,
      );
    },
  );
  on('GET /invoice_payments', z.object({ invoice: text }), ({ invoice }) =>
    list(paymentsOf(byId(state.invoices, invoice))),
  );
  on('GET /charges', z.object({ customer: text }), ({ customer }) =>
    list(
      state.invoices
        .filter((each) => each.customer === customer && wasCharged(each))
        .map((each) => ({
          id: each.id.replace('in_', 'ch_'),
          payment_intent: intentOf(each),
          amount_refunded: each.own.isRefunded ? each.amount_due : 0,
        })),
    ),
  );
  on('POST /refunds', z.object({ payment_intent: text }), ({ payment_intent: intent }) => {
    const { own } = byId(state.invoices, intent.replace('pi_', 'in_'));
    if (own.isRefunded) throw new Refusal(400, 'charge_already_refunded');
    if (own.isDisputed)
      throw new Refusal(400, 'charge_disputed', 'This charge has been charged back.');
    own.isRefunded = true;
    return { id: newId('re') };
  });
  return api;
}
