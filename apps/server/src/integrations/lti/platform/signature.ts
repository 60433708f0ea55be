import { HOUR_MS } from '@cybershield/core';
import { compactVerify, createLocalJWKSet, errors, type CompactVerifyGetKey } from 'jose';
import { z } from 'zod';
import type { Deps } from '../../../platform/deps';
import { LtiProblem } from '../diagnostics/problems';
import type { Registered } from '../tables';
import { callLms, readReply, refusalBy } from './call';
import { parseLmsJson } from './json';
import { defineCache } from './cache';

type KeySet = ReturnType<typeof createLocalJWKSet>;

const keySetSchema = z.object({ keys: z.array(z.looseObject({ kty: z.string() })).max(50) });
const cachedKeys = defineCache<KeySet>(() => HOUR_MS);

async function fetchKeys(deps: Deps, url: string): Promise<KeySet> {
  const answer = await callLms(deps, url, { headers: { Accept: 'application/json' } });
  if (!answer.ok) throw refusalBy(deps, answer, 'LMS_REPLY_INVALID');
  return createLocalJWKSet(readReply(answer, keySetSchema));
}

/** The payload, or why it was refused. A token with no `kid` may fit any key of the set. */
async function verify(token: string, keys: CompactVerifyGetKey): Promise<Uint8Array | Error> {
  try {
    return (await compactVerify(token, keys, { algorithms: ['RS256'] })).payload;
  } catch (error) {
    if (!(error instanceof errors.JWKSMultipleMatchingKeys)) return error as Error;
    for await (const key of error) {
      const outcome = await verify(token, () => key);
      if (!(outcome instanceof Error)) return outcome;
    }
    return new errors.JWSSignatureVerificationFailed();
  }
}

const mayBeNewKey = (outcome: unknown) =>
  outcome instanceof errors.JWKSNoMatchingKey ||
  outcome instanceof errors.JWSSignatureVerificationFailed;

/** What the LMS signed. Its keys are kept for an hour, and fetched again when none of them fits. */
export async function requireSigned(deps: Deps, { id, platform }: Registered, token: string) {
  const { keySetUrl } = platform;
  const cached = (stale?: KeySet) =>
    cachedKeys(deps, `${id} ${keySetUrl}`, () => fetchKeys(deps, keySetUrl), stale);
  const keys = await cached();
  let outcome = await verify(token, keys);
  if (mayBeNewKey(outcome)) outcome = await verify(token, await cached(keys));
  if (outcome instanceof Error) {
    throw new LtiProblem(
      'SIGNATURE_INVALID',
      `The check reported: ${outcome.message.slice(0, 200)}.`,
    );
  }
  try {
    return z.record(z.string(), z.unknown()).parse(parseLmsJson(new TextDecoder().decode(outcome)));
  } catch {
    throw new LtiProblem('REQUEST_INVALID', 'The id_token holds no claims.');
  }
}
