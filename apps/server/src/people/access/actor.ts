import { eq, sql } from 'drizzle-orm';
import { KEY_PREFIX } from '../api-keys/operations';
import { apiKeys, type Scope } from '../api-keys/tables';
import type { Author } from '../../platform/audit/record';
import { defineLookup, jsonRow } from '../../platform/db/lookup';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { ProgressStore } from '../../learning/progress/progress-store';
import { ltiConnections } from '../../integrations/lti/tables';
import { requireActive } from '../members/find';
import { members } from '../members/tables';
import { entitlementOf, type Entitlement } from '../organisations/entitlement';
import { attemptActor } from '../../integrations/scorm/token-source';
import { hashSecret } from '../../platform/secrets/random';
import { isIdle, noteActivity } from '../sessions/idle';
import { sessions } from '../sessions/tables';
import { invalidToken, readLearnerToken } from '../tokens/learner-token';
import { learnerFields, type LearnerFields } from './learner-fields';

/** The caller behind a credential. Every query is scoped by what is in here. */
export interface Actor extends Author {
  id: string;
  organisationId: string;
  standing: Entitlement;
}

export interface KeyActor extends Actor {
  kind: 'api-key';
  scopes: Scope[];
}

export interface LearnerActor extends Actor {
  kind: 'learner';
  name: string;
  /** Whether any LMS is to be sent their grades. */
  isGraded: boolean;
  /** The session that minted the token, where one did. */
  sessionId?: string;
  /** These three are set where a token opens less than the member's record. */
  onlyCourseId?: string;
  /** It opens only the course certificates that were stored with this action id. */
  onlyActionId?: string;
  store?: ProgressStore;
}

const LAST_USED_GRAIN_MS = 60_000;

const keyLookup = defineLookup<
  { hash: string },
  { key: typeof apiKeys.$inferSelect; standing: Entitlement } | null
>(
  (key) => sql`(
    select json_object('key', ${jsonRow(apiKeys)}, 'standing', ${entitlementOf(apiKeys.organisationId)})
    from ${apiKeys} where ${apiKeys.hash} = ${key('hash')})`,
);

const learnerLookup = defineLookup<
  {
    memberId: string;
    keyId?: string;
    sessionId?: string;
    connectionId?: string;
  },
  | (LearnerFields & {
      key: { revokedAt: number | null } | null;
      lastActiveAt: number | null;
      isConnected: number | null;
    })
  | null
>(
  (key) => sql`(
    select json_object(
      ${learnerFields},
      'key', (select json_object('revokedAt', ${apiKeys.revokedAt}) from ${apiKeys}
        where ${apiKeys.id} = ${key('keyId')}),
      'isConnected', (select ${ltiConnections.isEnabled} from ${ltiConnections}
        where ${ltiConnections.id} = ${key('connectionId')}),
      'lastActiveAt', (select ${sessions.lastActiveAt} from ${sessions}
        where ${sessions.id} = ${key('sessionId')}))
    from ${members} where ${members.id} = ${key('memberId')})`,
);

function requireUnrevoked(revokedAt: number | null): void {
  if (revokedAt === null) return;
  const fix = "Create a new key, and put it in your server's settings.";
  throw new ApiError('KEY_REVOKED', `The API key has been revoked. ${fix}`);
}

/** A lesson counts as activity, and stops when the session behind it does. */
async function continueSession(deps: Deps, sessionId: string, lastActiveAt: number | null) {
  if (lastActiveAt === null || isIdle(deps, lastActiveAt)) {
    throw new ApiError('TOKEN_EXPIRED', 'The session behind this learner token has ended.');
  }
  await noteActivity(deps, sessionId, lastActiveAt);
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
  return { kind: 'api-key', id, organisationId, scopes, address, standing: found.standing };
}

export async function learnerActor(
  deps: Deps,
  token: string,
  address: string,
): Promise<LearnerActor> {
  if (token.startsWith(KEY_PREFIX)) {
    throw new ApiError(
      'KEY_EXPOSED',
      'This is an API key, not a learner token. If a browser has seen it, it is exposed: revoke ' +
        'it, and mint learner tokens on your server with a new one.',
    );
  }
  const claims = readLearnerToken(deps, token);
  if ('attemptId' in claims) return attemptActor(deps, claims, address);
  const found = await deps.database.find(learnerLookup, claims);
  if (!found) throw invalidToken();
  const { id, organisationId, name } = requireActive(found.member);
  if ('sessionId' in claims) await continueSession(deps, claims.sessionId, found.lastActiveAt);
  else if (found.key) requireUnrevoked(found.key.revokedAt);
  else if (!found.isConnected) throw invalidToken();
  const { standing } = found;
  const isGraded = Boolean(found.isGraded);
  const sessionId = 'sessionId' in claims ? claims.sessionId : undefined;
  return { kind: 'learner', id, organisationId, name, address, isGraded, sessionId, standing };
}
