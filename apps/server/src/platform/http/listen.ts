import type { Server } from 'node:http';
import { Server as TcpServer } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { StartupError } from '../config/startup-error';
import { capConnections, type ConnectionCaps } from '../limits/connections';

/** Longer than the minute for which proxies keep a connection, so they never reuse a closed one. */
const KEEP_ALIVE_MS = 65_000;
const HEADERS_MS = 20_000;
/** Ends a download that nobody is reading. It is longer than any route takes to begin its reply. */
const SILENCE_MS = 360_000;
/** A request may already be on its way along a connection that looks idle. */
const IN_FLIGHT_MS = 1000;
const FINISH_MS = 10_000;

export interface Listener {
  server: Server;
  /** Lets requests under way finish, then closes. */
  close(): Promise<void>;
}

export async function listen(
  fetch: Parameters<typeof createAdaptorServer>[0]['fetch'],
  port: number,
  host: string | undefined,
  caps?: ConnectionCaps,
): Promise<Listener> {
  const serverOptions = { keepAliveTimeout: KEEP_ALIVE_MS, headersTimeout: HEADERS_MS };
  const server = createAdaptorServer({ fetch, serverOptions }) as Server;
  server.timeout = SILENCE_MS;
  if (caps) capConnections(server, caps);
  await new Promise<void>((resolve, reject) => {
    server.once('error', ({ code, message }: NodeJS.ErrnoException) => {
      reject(
        new StartupError(
          code === 'EADDRINUSE'
            ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
            : `The server could not listen: ${message}. Check PORT and HOST.`,
        ),
      );
    });
    server.listen(port, host, resolve);
  });
  const close = () =>
    new Promise<void>((resolve) => {
      // A busy connection would otherwise never become idle.
      server.prependListener('request', (_, reply) => reply.setHeader('Connection', 'close'));
      const sweep = setInterval(() => server.closeIdleConnections(), IN_FLIGHT_MS);
      const deadline = setTimeout(() => server.closeAllConnections(), FINISH_MS);
      // The HTTP server's own `close` would drop idle connections at once.
      TcpServer.prototype.close.call(server, () => {
        clearInterval(sweep);
        clearTimeout(deadline);
        resolve();
      });
    });
  return { server, close };
}
