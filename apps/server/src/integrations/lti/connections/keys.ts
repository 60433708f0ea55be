import { generateKeyPair, randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { DAY_MS, HOUR_MS } from '@cybershield/core';
import { and, desc, eq, gt, isNull, notExists, or } from 'drizzle-orm';
import { precondition, retryOnConflict } from '../../../platform/db/preconditions';
import type { Change } from '../../../platform/db/writer';
import type { Deps } from '../../../platform/deps';
import { defineCipher } from '../../../platform/secrets/cipher';
import { ltiKeys } from '../tables';

/** How long an LMS has to notice a new key before it is used. */
const NOTICE_MS = DAY_MS;
const OVERLAP_MS = HOUR_MS;

const cipher = defineCipher<string>('lti-key');

/** Node makes it on a pool thread, so the server keeps answering. */
export async function newKey(deps: Deps, connectionId: string, signsFrom = 0): Promise<Change[]> {
  const { publicKey, privateKey } = await promisify(generateKeyPair)('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  const key = { publicKey, privateKey: cipher.encrypt(deps.settings.secretKey, privateKey) };
  const row = { id: randomUUID(), connectionId, signsFrom, ...key };
  return [deps.database.orm.insert(ltiKeys).values(row)];
}

/** Newest first. A connection has none only after the server's secret key was replaced. */
export function publishedKeys(deps: Deps, connectionId: string) {
  const { database } = deps;
  const isPublished = or(isNull(ltiKeys.withdrawnAt), gt(ltiKeys.withdrawnAt, deps.clock()));
  const keys = () =>
    database.orm
      .select()
      .from(ltiKeys)
      .where(and(eq(ltiKeys.connectionId, connectionId), isPublished))
      .orderBy(desc(ltiKeys.signsFrom));
  return retryOnConflict(async () => {
    const found = await keys();
    if (found.length > 0) return found;
    const first = await newKey(deps, connectionId);
    await database.write([precondition(database, notExists(keys())), ...first]);
    return keys();
  });
}

export async function signingKey(deps: Deps, connectionId: string) {
  const keys = await publishedKeys(deps, connectionId);
  const key = keys.find(({ signsFrom }) => signsFrom <= deps.clock());
  if (!key) throw new Error(`Connection ${connectionId} has no key that signs yet.`);
  return { id: key.id, pem: cipher.decrypt(deps.settings.secretKey, key.privateKey) };
}

/** The changes that replace the key: with notice, or at once for one that may have leaked. */
export async function rotation(deps: Deps, connectionId: string, atOnce: boolean) {
  const { orm } = deps.database;
  const now = deps.clock();
  const ours = eq(ltiKeys.connectionId, connectionId);
  if (atOnce) return [orm.delete(ltiKeys).where(ours), ...(await newKey(deps, connectionId, now))];
  const signsFrom = now + NOTICE_MS;
  const current = await signingKey(deps, connectionId);
  return [
    // One from an earlier rotation that has yet to sign is needed no longer.
    orm.delete(ltiKeys).where(and(ours, gt(ltiKeys.signsFrom, now))),
    orm
      .update(ltiKeys)
      .set({ withdrawnAt: signsFrom + OVERLAP_MS })
      .where(eq(ltiKeys.id, current.id)),
    ...(await newKey(deps, connectionId, signsFrom)),
  ];
}
