import type { Replies } from './head-start';

/** The player asks for them in its first moments. Any that it leaves would grow stale. */
const FRESH_FOR_MS = 5000;

let replies: Replies | undefined;

export function offerReplies(offered?: Replies): void {
  replies = offered;
  setTimeout(() => offered?.clear(), FRESH_FOR_MS);
}

/** The served player's `fetch`. A request that the head start has made takes that reply, once. */
export async function earlyFetch(input: Request | string, init?: RequestInit): Promise<Response> {
  const isPlain = typeof input === 'string';
  const key = isPlain ? input : input.url + (input.headers.get('Authorization') ?? '');
  const reply = replies?.get(key);
  // All of a module's actions go to one address, and only an `open` was sent.
  const isSame = reply && (isPlain || /^$|"type":"open"/.test(await input.clone().text()));
  // Work left by an earlier visit goes first, and makes the early replies out of date.
  if (!isSame && !isPlain && input.method === 'POST') replies?.clear();
  return isSame && replies?.delete(key) ? reply : globalThis.fetch(input, init);
}
