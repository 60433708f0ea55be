import type { Fetch } from '@cybershield/sdk';

/** The player asks for them in its first moments. Any that it leaves would grow stale. */
const FRESH_FOR_MS = 5000;

/** By `keyOf` their requests. */
export type Replies = Map<string, Promise<Response>>;

export const keyOf = (url: string, { headers }: RequestInit = {}): string =>
  url + (new Headers(headers).get('Authorization') ?? '');

/** A `fetch` for the player. A request that the head start has made takes that reply, once. */
export function fetchWith(replies: Replies): Fetch {
  setTimeout(() => replies.clear(), FRESH_FOR_MS);
  return (url, init) => {
    const key = keyOf(url, init);
    const reply = replies.get(key);
    // All of a module's actions go to one address, and only an `open` was sent.
    const isSame = reply && (typeof init.body !== 'string' || init.body.includes('"type":"open"'));
    if (isSame && replies.delete(key)) return reply;
    // Work left by an earlier visit goes first, and makes the early replies out of date.
    if (init.body) replies.clear();
    return fetch(url, init);
  };
}
