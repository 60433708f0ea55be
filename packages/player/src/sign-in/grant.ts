import { createLearnerClient } from '@cybershield/sdk';
import { toProblem } from '../errors/problem';

/** Whose training an element shows, and where it comes from. */
export interface Provider {
  server: string;
  org: string;
}

/** What the pop-up hands over. */
export interface Grant {
  token: string;
  memberId: string;
  name: string;
}

/** Elements on one page share a sign-in, and hear of a new one through this. */
export const grantEvents = new EventTarget();
/** Used where session storage is blocked. */
const inMemory = new Map<string, Grant | null>();

export const keyOf = ({ server, org }: Provider) => `cybershield:${new URL(server).origin}:${org}`;

export function isGrant(value: unknown): value is Grant {
  const { token, memberId, name } = Object(value) as Partial<Grant>;
  return [token, memberId, name].every((field) => typeof field === 'string');
}

export function readGrant(key: string): Grant | null {
  if (inMemory.has(key)) return inMemory.get(key) ?? null;
  try {
    const kept: unknown = JSON.parse(sessionStorage.getItem(key) ?? 'null');
    return isGrant(kept) ? kept : null;
  } catch {
    return null;
  }
}

export function keepGrant(key: string, grant: Grant | null): void {
  inMemory.set(key, grant);
  try {
    if (grant) sessionStorage.setItem(key, JSON.stringify(grant));
    else sessionStorage.removeItem(key);
  } catch {
    // It then lasts until the page is reloaded.
  }
  if (grant) grantEvents.dispatchEvent(new Event(key));
}

/** Tokens, or null until someone signs in. It is asked again only when the last was refused. */
export function tokensFromPopUp(provider: Provider): () => string | null {
  const key = keyOf(provider);
  let last: string | undefined;
  return () => {
    if (last && readGrant(key)?.token === last) keepGrant(key, null);
    last = readGrant(key)?.token;
    return last ?? null;
  };
}

/** The session on our site must end too, or the next person's Log In would open this person's record. */
export async function endServerSession(provider: Provider): Promise<void> {
  const { server } = provider;
  const token = readGrant(keyOf(provider))?.token;
  try {
    if (token) await createLearnerClient({ server, getToken: () => token }).signOut();
  } catch (error) {
    // A token that the server refuses has nothing left to open.
    if (toProblem(error).temporary) throw error;
  }
}

/** Drops the token at once, and settles when the server has answered. */
export function forgetSignIn(provider: Provider): Promise<void> {
  const ended = endServerSession(provider);
  keepGrant(keyOf(provider), null);
  return ended;
}
