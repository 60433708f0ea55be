import {
  createLocalJWKSet,
  errors,
  exportJWK,
  generateKeyPair,
  jwtVerify,
  SignJWT,
  type JSONWebKeySet,
  type JWK,
  type JWTPayload,
  type JWTVerifyGetKey,
} from 'jose';
import { randomId, Refusal, type State, type Tool } from './state';

const FETCH_MS = 10_000;

export async function newKey(): Promise<JWK> {
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  return { ...(await exportJWK(privateKey)), kid: randomId() };
}

/** The LMS's own keys, and its cache of each tool's. */
export function createKeys(state: State) {
  // The first key is made when it is needed, so that it does not slow every start.
  let firstKey: Promise<JWK> | undefined;
  async function current(): Promise<JWK> {
    if (state.keys[0]) return state.keys[0];
    const key = await (firstKey ??= newKey());
    return (state.keys[0] ??= key);
  }

  async function published(): Promise<JSONWebKeySet> {
    await current();
    const alg = state.switches.keysNameAlg ? 'RS256' : undefined;
    return { keys: state.keys.map(({ kty, n, e, kid }) => ({ kty, n, e, kid, alg, use: 'sig' })) };
  }

  async function sign(claims: JWTPayload) {
    const key = await current();
    return new SignJWT(claims)
      .setProtectedHeader({ alg: 'RS256', typ: 'JWT', kid: key.kid })
      .sign(key);
  }

  /** Signs with a new key from now on, and still publishes the last one. */
  async function rotate() {
    state.keys = [await newKey(), await current()];
  }

  const cache = new Map<string, JWTVerifyGetKey>();
  async function fetchKeysOf({ id, keysUrl }: Tool) {
    const reply = await fetch(keysUrl, { signal: AbortSignal.timeout(FETCH_MS) });
    const keySet = createLocalJWKSet((await reply.json()) as JSONWebKeySet);
    cache.set(id, keySet);
    return keySet;
  }

  const keyOf = (tool: Tool): JWTVerifyGetKey =>
    async function find(header, token) {
      if (!header.kid) throw new Error('the header names no "kid"');
      try {
        return await (cache.get(tool.id) ?? (await fetchKeysOf(tool)))(header, token);
      } catch (error) {
        if (!(error instanceof errors.JWKSNoMatchingKey && state.switches.refetchesKeys))
          throw error;
        return (await fetchKeysOf(tool))(header, token);
      }
    };

  /** Goes by the real time, since a tool's libraries sign by it even when a test moves the clock. */
  async function verify(tool: Tool, token: string, audience: string) {
    try {
      const expected = { issuer: tool.clientId, audience, requiredClaims: ['iat', 'exp'] };
      return (await jwtVerify(token, keyOf(tool), { ...expected, algorithms: ['RS256'] })).payload;
    } catch (error) {
      const reason = (error as Error).message;
      throw new Refusal(400, 'invalid_client', `The tool's message was not accepted: ${reason}`);
    }
  }

  return { current, published, sign, rotate, verify, fetchKeysOf };
}
export type Keys = ReturnType<typeof createKeys>;
