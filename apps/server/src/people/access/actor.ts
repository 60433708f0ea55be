import { eq, sql } from 'drizzle-orm';
import { KEY_PREFIX } from '../api-keys/operations';
import { apiKeys } from '../api-keys/tables';
import type { Author } from '../../platform/audit/record';
import { defineLookup, jsonRow } from '../../platform/db/lookup';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { entitlementOf, type Entitlement } from '../organisations/entitlement';
import { hashSecret } from '../../platform/secrets/random';
import type { Scope } from '../../platform/http/scopes';

/** The caller behind a credential. Every query is scoped by what is in here. */
export interface Actor extends Author {
  id: string;
  organisationId: string;
  entitlement: Entitlement;
}

export interface KeyActor extends Actor {
  kind: 'api-key';
  scopes: Scope[];
}

export interface LearnerActor extends Actor {
  kind: 'learner';
  name: string;
  /** False for a viewer who takes no training. */
  trains: boolean;
  /** Each `LearnerFlag`, by its name. */
  flags: Record<string, number>;
  /** The session that minted the token, where one did. */
  sessionId?: string;
  /** The same, where that was a sign-in card's session. */
  cardSessionId?: string;
  /** These two are set where a token opens less than the member's record. */
  onlyCourseId?: string;
  /** It opens only the course certificates that were stored with this action id. */
  onlyActionId?: string;
}

const LAST_USED_GRAIN_MS = 60_000;

const keyLookup = defineLookup<
  { hash: string },
  { key: typeof apiKeys.$inferSelect; entitlement: Entitlement } | null
>(
  (key) => sql`(
    select json_object('key', ${jsonRow(apiKeys)}, 'entitlement', ${entitlementOf(apiKeys.organisationId)})
    from ${apiKeys} where ${apiKeys.hash} = ${key('hash')})`,
);

export function requireUnrevoked(revokedAt: number | null): void {
  if (revokedAt === null) return;
  const fix = "Create a new key, and put it in your server's settings.";
  throw new ApiError('KEY_REVOKED', `The API key has been revoked. ${fix}`);
}

export async function keyActor(deps: Deps, secret: string, address: string): Promise<KeyActor> {
  const found = await deps.database.find(keyLookup, { hash: hashSecret(secret) });
  if (!found) {
    const fix = `Send "Authorization: Bearer ${KEY_PREFIX}...", with a key made on this server.`;
    throw new ApiError('KEY_INVALID', `The API key is missing or unknown. ${fix}`);
  }
  const { id, organisationId, scopes, revokedAt } = found.key;
  requireUnrevoked(revokedAt);
  const now = deps.clock();
  if (now - (found.key.lastUsedAt ?? 0) >= LAST_USED_GRAIN_MS) {
    const { orm, write } = deps.database;
    await write([orm.update(apiKeys).set({ lastUsedAt: now }).where(eq(apiKeys.id, id))]);
  }
  return { kind: 'api-key', id, organisationId, scopes, address, entitlement: found.entitlement };
}
