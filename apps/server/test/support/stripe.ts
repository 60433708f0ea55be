import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { setUpStripe } from '../../src/billing/subscriptions/products';
import { listen } from '../../src/platform/http/listen';
import { createStandIn } from '../../sandbox/stripe/stand-in';
import { freePort } from './scratch';
import { startServer } from './server';

/** `lose` does the work and drops the reply. `hang` never answers. */
type Fault = 400 | 401 | 429 | 500 | 'lose' | 'hang';

/** The real app, with the real SDK talking to the stand-in. Events wait until `stripe.deliver()`. */
export async function startShop(options: Parameters<typeof startServer>[0] = {}) {
  const port = await freePort();
  const secrets = { secretKey: 'sk_test_stand_in', webhookSecret: 'whsec_stand_in' };
  const address = { host: '127.0.0.1', port, protocol: 'http' } as const;
  const stripeAccess = { ...secrets, address };
  const server = await startServer({ ...options, stripe: stripeAccess });
  const stripe = createStandIn({
    ...secrets,
    clock: server.deps.clock,
    ownUrl: `http://localhost:${port}`,
    productUrl: server.deps.settings.baseUrl,
    webhookUrl: `${server.url}/stripe/webhook`,
  });

  let broken: { calls: RegExp; fault: Fault; times: number } | undefined;
  const app = new Hono<{ Bindings: HttpBindings }>().use(async (c, next) => {
    if (!broken?.calls.test(`${c.req.method} ${c.req.path}`) || broken.times-- <= 0) return next();
    const { fault } = broken;
    if (typeof fault === 'number')
      return c.json({ error: { type: 'api_error', message: 'Broken' } }, fault);
    if (fault === 'hang') await new Promise((resolve) => c.env.outgoing.once('close', resolve));
    else await next();
    c.env.outgoing.destroy();
    return c.body(null);
  });
  const listener = await listen(app.route('/', stripe.app).fetch, port, '127.0.0.1');
  await setUpStripe(server.deps);
  const sessionAt = (url: string) => stripe.state.sessions.find((each) => each.url === url)!;

  /** A stranger who has ordered, and has yet to pay. */
  async function shopper(order: object = {}) {
    const account = await server.account({ enrolled: true });
    let browser = await account.signedIn();
    const form = { seats: 12, cycle: 'yearly', organisationName: 'Bought Ltd', ...order };
    const checkout = (await browser.post('/billing/checkouts', form)).body;
    /** Their browser, signed in again if the clock has moved on. */
    const back = async () =>
      (browser = (await browser.session()) ? browser : await account.signedIn());
    return { account, browser, back, form, id: checkout.id, session: sessionAt(checkout.url) };
  }

  /** One who has paid, and so is an admin. */
  async function customer(order?: object) {
    const buyer = await shopper(order);
    stripe.actions.checkout.pay(buyer.session);
    await stripe.deliver();
    return {
      ...buyer,
      organisationId: (await buyer.browser.session()).member.organisationId as string,
      atStripe: stripe.state.subscriptions.find(({ id }) => id === buyer.session.subscription)!,
      view: async () => (await (await buyer.back()).get('/organisation')).body.subscription,
      subjects: async () =>
        (await server.mailTo(buyer.account.email)).map(({ subject }) => subject),
    };
  }

  return {
    ...{ ...server, stripe, stripeAccess, sessionAt, shopper, customer },
    breakStripe: (calls: RegExp, fault: Fault, times = Infinity) =>
      void (broken = { calls, fault, times }),
    restoreStripe: () => void (broken = undefined),
    async stop() {
      await server.stop();
      const closed = listener.close();
      listener.server.closeAllConnections();
      await closed;
    },
  };
}
