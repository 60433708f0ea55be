import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Settings } from '../config/settings';
import { networkOf } from './network';

export type ConnectionCaps = Pick<Settings, 'limits' | 'trustedProxies'>;

/** The part of a process's connections that one address may hold. */
const SHARE = 0.2;

/**
 * Caps open connections, in all and from each address. At a cap, the oldest with no request under
 * way makes room, so that connections left idle shut nobody out. If there is none, the new one is closed.
 */
export function capConnections(server: Server, { limits, trustedProxies }: ConnectionCaps): void {
  // Behind a proxy, every connection is the proxy's, on behalf of many people.
  const mostPerAddress = Math.ceil(limits.connections * (trustedProxies > 0 ? 1 : SHARE));
  const open = new Map<Socket, { address: string; requests: number }>();
  const byAddress = new Map<string, Set<Socket>>();

  function forget(socket: Socket): void {
    const address = open.get(socket)?.address;
    if (address === undefined) return;
    open.delete(socket);
    const theirs = byAddress.get(address);
    theirs?.delete(socket);
    if (theirs?.size === 0) byAddress.delete(address);
  }

  function closeFirstIdle(sockets: Iterable<Socket>): void {
    for (const socket of sockets) {
      if (open.get(socket)?.requests === 0) return forget(socket.destroy());
    }
  }

  server.on('connection', (socket: Socket) => {
    const address = networkOf(socket.remoteAddress ?? '');
    const theirs = byAddress.get(address) ?? new Set();
    byAddress.set(address, theirs.add(socket));
    open.set(socket, { address, requests: 0 });
    socket.once('close', () => forget(socket));
    if (theirs.size > mostPerAddress) closeFirstIdle(theirs);
    else if (open.size > limits.connections) closeFirstIdle(open.keys());
  });

  server.prependListener('request', ({ socket }, reply) => {
    const connection = open.get(socket);
    if (!connection) return;
    connection.requests += 1;
    reply.once('close', () => (connection.requests -= 1));
  });
}
