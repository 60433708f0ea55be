import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import type { Deps } from '../deps';
import type { Env } from './context';

/** Anyone can send X-Forwarded-For, so only the entries that our own proxies added are believed. */
function clientAddress({ socket, headers }: IncomingMessage, trustedProxies: number): string {
  const direct = socket.remoteAddress ?? '';
  if (trustedProxies === 0) return direct;
  const entry = String(headers['x-forwarded-for']).split(',').at(-trustedProxies)?.trim();
  // Some proxies add the client's port.
  const forwarded = entry?.replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, '$1$2');
  return forwarded && isIP(forwarded) ? forwarded : direct;
}

/**
 * Gives each request an id, the security headers and a line in the log. The headers go straight on
 * Node's response, where a route's own replace them, because Hono's Headers object is slow to build.
 */
export function everyRequest({ settings, log, metrics }: Deps): MiddlewareHandler<Env> {
  const headers = new Map([
    ['Cache-Control', 'no-store'],
    ['Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'"],
    ['Referrer-Policy', 'no-referrer'],
    ['X-Content-Type-Options', 'nosniff'],
  ]);
  if (settings.baseUrl.startsWith('https:')) {
    headers.set('Strict-Transport-Security', 'max-age=31536000');
  }

  return async (c, next) => {
    const started = performance.now();
    const requestId = randomUUID();
    const address = clientAddress(c.env.incoming, settings.trustedProxies);
    c.set('requestId', requestId);
    c.set('address', address);
    c.env.outgoing.setHeaders(headers).setHeader('X-Request-Id', requestId);
    await next();
    // The route's pattern stands in for the path, which may hold a secret.
    const route = routePath(c);
    const [{ method }, { status }, ms] = [c.req, c.res, performance.now() - started];
    const code = c.error && 'code' in c.error ? c.error.code : undefined;
    log.info({ requestId, address, method, route, status, code, ms: Math.round(ms) });
    metrics?.noteRequest(method, route, status, ms);
  };
}
