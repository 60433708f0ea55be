import { TIMEOUT_MS } from './connection';
import { CyberShieldError, errorFrom } from './error';
import type { Fetch, GetToken } from './types';

const code = 'TOKEN_UNAVAILABLE';

/** Fetches tokens from a route on the host that answers a POST with `{ token }`. */
export function tokenFromUrl(url: string, send?: Fetch): () => Promise<string> {
  return async () => {
    const response = await (send ?? fetch)(url, {
      method: 'POST',
      headers: { Accept: 'application/json' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((cause: unknown) => {
      throw new CyberShieldError({ code, message: `POST ${url} got no reply.`, status: 0, cause });
    });
    const body = (await response.json().catch(() => null)) as { token?: unknown } | null;
    if (response.ok && typeof body?.token === 'string') return body.token;
    const message = `POST ${url} answered ${response.status} without { "token": "..." }.`;
    throw errorFrom(response, body, { code, message });
  };
}

async function fetchToken(getToken: GetToken): Promise<string> {
  let token: unknown;
  try {
    token = await getToken();
  } catch (cause) {
    if (cause instanceof CyberShieldError) throw cause;
    // The host's copy of this SDK has a class of its own, so a refusal is known by its shape.
    const theirs = Object(cause) as CyberShieldError;
    if (theirs.name === 'CyberShieldError') throw new CyberShieldError(theirs);
    throw new CyberShieldError({
      code,
      message: `getToken threw: ${String(cause)}`,
      status: 0,
      cause,
    });
  }
  if (typeof token === 'string' && /^[\x21-\x7e]+$/.test(token.trim())) return token.trim();
  const message = 'The token must be a string: the "token" field of the reply that minted it.';
  throw new CyberShieldError({ code, message, status: 400 });
}

/**
 * An opaque id for the person whom a learner token names. Only the server can tell whether the
 * token is genuine.
 * @example
 * if (learnerIdOf(token) !== learnerIdOf(lastToken)) startAfresh();
 */
export function learnerIdOf(token: string): string | undefined {
  try {
    const claims = atob(token.replace(/\..*/s, '').replaceAll('-', '+').replaceAll('_', '/'));
    const { subject, memberId } = JSON.parse(claims) as Record<string, string | undefined>;
    return subject ?? memberId;
  } catch {
    return undefined;
  }
}

/**
 * Runs calls with a shared token. When the server refuses the token, it fetches one more and
 * repeats the call, so that expiry or a change of API key goes unnoticed. All the calls are one
 * person's: a token that names anyone else is never used.
 */
export function createTokenSource(getToken: GetToken) {
  let current: Promise<string> | undefined;
  let learnerId: string | undefined;

  async function fetchOwnToken() {
    const token = await fetchToken(getToken);
    const named = learnerIdOf(token);
    if (!named || named === (learnerId ??= named)) return token;
    const message = 'The new token names another person. Create a new client for them.';
    throw new CyberShieldError({ code: 'LEARNER_CHANGED', message, status: 401 });
  }

  async function attempt<Result>(
    call: (token: string) => Promise<Result>,
    mayRenew: boolean,
  ): Promise<Result> {
    const used = (current ??= fetchOwnToken());
    const forget = () => {
      if (current === used) current = undefined;
    };
    const token = await used.catch((error: unknown) => {
      forget();
      throw error;
    });
    try {
      return await call(token);
    } catch (error) {
      if (!(error instanceof CyberShieldError) || error.status !== 401) throw error;
      forget();
      if (!mayRenew) throw error;
      return attempt(call, false);
    }
  }

  return {
    withToken: <Result>(call: (token: string) => Promise<Result>) => attempt(call, true),
    forgetToken: () => void (current = undefined),
  };
}
