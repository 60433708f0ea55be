import { verifyWebhook } from '@cybershield/sdk';
import { Hono } from 'hono';
import type { Settings } from '../src/platform/config/settings';
import { pageReply } from '../src/platform/http/page';
import { keptState } from './kept-state';
import { ANSWERS, MOST_KEPT, receiverPage, type ReceiverState } from './webhook-receiver-page';

/** A customer's webhook receiver. Like the rest of the intranet, it knows only the SDK. */
export function webhookReceiver(settings: Settings, intranetUrl: string): Hono {
  const empty: ReceiverState = { secret: '', answer: 200, arrivals: [] };
  const { state, save } = keptState(settings, 'webhooks', empty);
  const urls = { baseUrl: settings.baseUrl, address: `${intranetUrl}/webhooks` };
  const app = new Hono();

  app.post('/webhooks', async (c) => {
    const { secret } = state;
    const body = await c.req.text();
    const { type, problem } = await verifyWebhook({
      body,
      headers: c.req.raw.headers,
      secret,
    }).then(
      (event) => ({ type: event.type, problem: null }),
      (error: Error) => ({ type: null, problem: secret ? error.message : 'No secret is saved.' }),
    );
    const answered = problem ? 400 : state.answer;
    const id = c.req.header('webhook-id') ?? '';
    const arrival = {
      id,
      type,
      problem,
      answered,
      at: Date.now(),
      body: type ? body : body.slice(0, 2000),
    };
    state.arrivals = [arrival, ...state.arrivals].slice(0, MOST_KEPT);
    save();
    const headers = answered === 429 ? { 'Retry-After': '60' } : undefined;
    return new Response(null, { status: answered, headers });
  });

  app.post('/webhooks/settings', async (c) => {
    const form = await c.req.parseBody();
    const secret = typeof form.secret === 'string' ? form.secret.trim() : '';
    if (secret && !/^whsec_[\w+/]+=*$/.test(secret)) {
      const fault = 'That is not a signing secret, which begins whsec_. Nothing was changed.';
      return pageReply(c, receiverPage(state, urls, fault), 400);
    }
    state.secret = secret || state.secret;
    if (Number(form.answer) in ANSWERS) state.answer = Number(form.answer);
    save();
    return c.redirect('/webhooks', 303);
  });

  app.get('/webhooks', (c) => pageReply(c, receiverPage(state, urls)));
  return app;
}
