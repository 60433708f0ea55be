import { createHmac } from 'node:crypto';
import { Hono } from 'hono';
import { standInApi } from './api';
import { customerActions } from './customer';
import { createLedger } from './ledger';
import { standInPages } from './pages';
import { emptyState, Refusal, type State } from './state';

interface Options {
  secretKey: string;
  webhookSecret: string;
  clock: () => number;
  /** Where a browser finds this stand-in, and the product. */
  ownUrl: string;
  productUrl: string;
  webhookUrl: string;
  state?: State;
  /** Called when a request may have changed the state. */
  onChange?: () => void;
}

/** A stand-in for Stripe, for local mode and tests. The real SDK talks to it over HTTP. */
export function createStandIn(options: Options) {
  const { secretKey, webhookSecret, clock, state = emptyState() } = options;
  const ledger = createLedger(state, clock, `${options.ownUrl}/stripe`);
  const actions = customerActions(ledger);
  const replies = new Map<string, Response>();

  const app = new Hono();
  for (const path of ['/v1/*', '/stripe/*']) {
    app.use(path, async (_, next) => {
      ledger.catchUp();
      await next();
      options.onChange?.();
    });
  }
  app.use('/v1/*', async (c, next) => {
    if (c.req.header('Authorization') !== `Bearer ${secretKey}`)
      throw new Refusal(401, 'api_key_invalid');
    const key = c.req.header('Idempotency-Key');
    const earlier = key && replies.get(key);
    if (earlier) return earlier.clone();
    await next();
    if (key) replies.set(key, c.res.clone());
    return c.res;
  });
  app.route('/v1', standInApi(ledger));
  app.route('/stripe', standInPages(ledger, actions, options.productUrl));
  app.onError((error, c) => {
    if (!(error instanceof Refusal)) throw error;
    const { code, message, status } = error;
    return c.json({ error: { type: 'invalid_request_error', code, message } }, status);
  });

  /** Signs an event as Stripe does, sends it, and gives the reply's status. */
  async function send(event: object, { secret = webhookSecret, signedAt = ledger.now() } = {}) {
    const body = JSON.stringify({ object: 'event', ...event }, null, 2);
    const signature = createHmac('sha256', secret).update(`${signedAt}.${body}`).digest('hex');
    const headers = { 'Stripe-Signature': `t=${signedAt},v1=${signature}` };
    const reply = await fetch(options.webhookUrl, { method: 'POST', body, headers });
    await reply.body?.cancel();
    return reply.status;
  }

  /** Sends the events that are waiting. */
  async function deliver() {
    ledger.catchUp();
    for (const event of state.events.splice(0)) await send(event);
  }

  return { app, state, ledger, actions, send, deliver };
}
