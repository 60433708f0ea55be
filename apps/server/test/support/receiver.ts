import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  body: string;
  headers: IncomingHttpHeaders;
}

type Behaviour = (reply: ServerResponse) => void;

/** A customer's server that takes webhooks, on loopback. Each inbox has a path of its own. */
export async function startReceiver() {
  const inboxes: { received: Received[]; answer: Behaviour }[] = [];
  const server = createServer(async (request, reply) => {
    const inbox = inboxes[Number(request.url!.slice(1))];
    if (!inbox) return void reply.writeHead(404).end();
    inbox.received.push({ body: await text(request), headers: request.headers });
    inbox.answer(reply);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;

  return {
    origin,
    inbox(answer: Behaviour = (reply) => reply.end()) {
      const inbox = { url: `${origin}/${inboxes.length}`, received: [] as Received[], answer };
      inboxes.push(inbox);
      return inbox;
    },
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
    start: () => once(server.listen(port, '127.0.0.1'), 'listening'),
  };
}
