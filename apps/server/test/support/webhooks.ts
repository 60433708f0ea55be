import type { ServerResponse } from 'node:http';
import { afterAll } from 'vitest';
import { eventTypeSchema, webhookEventSchema } from '../../src/integrations/webhooks/events';
import { startReceiver } from './receiver';
import { startServer } from './server';
import { deliverDue } from './deliver';

/** A server that may call one receiver. Any other name resolves to loopback, which it must refuse. */
export async function serverWithReceiver() {
  const receiver = await startReceiver();
  const server = await startServer({
    env: { PRIVATE_ORIGINS: receiver.origin, LOG_LEVEL: 'silent' },
    outbound: { resolve: async () => ['127.0.0.1'], timeoutMs: 2000 },
  });
  afterAll(() => Promise.all([receiver.stop(), server.stop()]));

  /** A new organisation with one webhook. */
  async function listening(
    answer?: (reply: ServerResponse) => void,
    events: string[] = eventTypeSchema.options,
  ) {
    const org = await server.organisation();
    const admin = await org.leader();
    const inbox = receiver.inbox(answer);
    const { id, secret } = (await admin.post('/organisation/webhooks', { url: inbox.url, events }))
      .body;
    const path = `/organisation/webhooks/${id}`;
    return {
      ...{ org, admin, inbox, path, secret: secret as string },
      log: async (query = '') => (await admin.get(`${path}/messages${query}`)).body.rows,
      /** Runs the outbox, and takes what has arrived, checked against the published schema. */
      async collect() {
        await deliverDue(server.deps);
        const events = inbox.received.splice(0).map(({ body }) => JSON.parse(body));
        for (const event of events) webhookEventSchema.parse(event);
        return events.sort((a, b) => a.type.localeCompare(b.type));
      },
    };
  }
  return { server, receiver, listening };
}
