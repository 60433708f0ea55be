import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { isUnanswered } from './faults';
import { createQueuedClient } from './queued-client';
import { createWriter } from './writer';

it.each(['drops the connection', 'is behind a failing proxy'])(
  'never sends a commit again when the server %s, since it may have been saved',
  async (fault) => {
    let calls = 0;
    const server = createServer((_, reply) => {
      calls += 1;
      if (fault === 'drops the connection') reply.destroy();
      else reply.writeHead(502).end();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const write = createWriter(createQueuedClient({ url }, 0));

    const change = { statement: 'insert into facts select ?', row: [] };
    const outcomes = await Promise.all([1, 2].map(() => write([change]).catch(isUnanswered)));
    expect([outcomes, calls]).toEqual([[true, true], 1]);
  },
);
