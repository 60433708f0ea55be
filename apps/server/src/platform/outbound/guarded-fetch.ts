import { lookup } from 'node:dns/promises';
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

const TIMEOUT_MS = 10_000;
const MOST_BYTES = 1024 * 1024;

export interface Guard {
  /** The operator's exceptions, which may be private or HTTP. */
  privateOrigins: string[];
  resolve?: (hostname: string) => Promise<string[]>;
  timeoutMs?: number;
}

export interface Outgoing {
  headers?: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
  /** 0 leaves the reply's body unread. */
  mostBytes?: number;
}

export interface Answer {
  status: number;
  ok: boolean;
  headers: IncomingHttpHeaders;
  text: string;
}

/** A call that got no usable answer. Its message names the origin alone, as a path may hold a secret. */
export class FetchFailure extends Error {
  override name = 'FetchFailure';

  constructor(
    readonly reason: 'not-allowed' | 'unreachable' | 'timeout' | 'too-large' | 'redirect',
    message: string,
  ) {
    super(message);
  }
}

/** An IPv4 address written as IPv6 is judged as IPv4. */
export const isPublicAddress = (address: string): boolean => {
  const parsed = ipaddr.process(address);
  const isGlobal = parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3'));
  return isGlobal && parsed.range() === 'unicast';
};

const notAllowed = ({ origin }: URL) =>
  new FetchFailure('not-allowed', `${origin} is not a public HTTPS address.`);

/** All that can be told from the address alone. Its host's own addresses are checked on connecting. */
export function requireCallable(address: string, { privateOrigins }: Guard): URL {
  if (!URL.canParse(address)) throw new FetchFailure('not-allowed', 'That is not a web address.');
  const url = new URL(address);
  if (privateOrigins.includes(url.origin)) return url;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const isPrivate = isIP(host) ? !isPublicAddress(host) : /(^|\.)localhost\.?$/.test(host);
  if (url.protocol !== 'https:' || isPrivate) throw notAllowed(url);
  return url;
}

const resolveByDns = async (hostname: string) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

/** The socket connects to the very addresses that were checked, so a name cannot change between. */
function checkedLookup(
  url: URL,
  { privateOrigins, resolve = resolveByDns }: Guard,
): LookupFunction {
  return (hostname, { all }, done) => {
    resolve(hostname).then(
      (addresses) => {
        const [first] = addresses;
        const isAllowed = privateOrigins.includes(url.origin) || addresses.every(isPublicAddress);
        if (!first || !isAllowed) return done(notAllowed(url), '');
        const entries = addresses.map((address) => ({ address, family: isIP(address) }));
        return all ? done(null, entries) : done(null, first, isIP(first));
      },
      (error: Error) => done(error, ''),
    );
  };
}

async function readAnswer(url: URL, reply: IncomingMessage, mostBytes: number): Promise<Answer> {
  const { statusCode: status = 0, headers } = reply;
  if (status >= 300 && status < 400) {
    throw new FetchFailure('redirect', `${url.origin} redirected, and redirects are not followed.`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of mostBytes > 0 ? (reply as AsyncIterable<Buffer>) : []) {
    size += chunk.length;
    if (size > mostBytes) {
      throw new FetchFailure('too-large', `${url.origin} sent more than ${mostBytes} bytes.`);
    }
    chunks.push(chunk);
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  return { status, ok: status < 300, headers, text };
}

/** The one way to call an address that a customer supplied. */
export function createGuardedFetch(guard: Guard) {
  const { timeoutMs = TIMEOUT_MS } = guard;
  return async (address: string, outgoing: Outgoing = {}): Promise<Answer> => {
    const { headers, body, mostBytes = MOST_BYTES } = outgoing;
    const url = requireCallable(address, guard);
    const signal = AbortSignal.timeout(timeoutMs);
    const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
      method: body === undefined ? 'GET' : 'POST',
      // Some firewalls turn away a request that names no agent.
      headers: { 'User-Agent': 'CyberShield', ...headers },
      lookup: checkedLookup(url, guard),
      agent: false,
      signal,
    });
    try {
      const reply = await new Promise<IncomingMessage>((resolve, reject) => {
        request.on('response', resolve).on('error', reject).end(body);
      });
      return await readAnswer(url, reply, mostBytes);
    } catch (error) {
      if (error instanceof FetchFailure) throw error;
      if (signal.aborted) {
        throw new FetchFailure('timeout', `${url.origin} took over ${timeoutMs / 1000} seconds.`);
      }
      const { code = 'no reply' } = error as NodeJS.ErrnoException;
      throw new FetchFailure('unreachable', `${url.origin} could not be reached (${code}).`);
    } finally {
      request.destroy();
    }
  };
}

export type GuardedFetch = ReturnType<typeof createGuardedFetch>;

/** How long a reply asks its caller to stay away, in seconds or until a date. */
export function retryAfterMs({ headers }: Answer, now: number): number | undefined {
  const value = headers['retry-after'] ?? '';
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now) || undefined;
}
