import { randomBytes, randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { auditEvent, type Author } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { hashSecret } from '../../platform/secrets/random';
import type { Scope } from '../../platform/http/scopes';
import { apiKeys } from './tables';

export const KEY_PREFIX = 'cs_key_';

/** Returns the secret, which is stored only as a hash and so can never be shown again. */
export async function createApiKey(
  deps: Deps,
  author: Author,
  organisationId: string,
  details: { name: string; scopes: Scope[] },
): Promise<{ id: string; secret: string }> {
  const { orm, write } = deps.database;
  const id = randomUUID();
  const secret = KEY_PREFIX + randomBytes(32).toString('hex');
  const stored = { hash: hashSecret(secret), hint: secret.slice(-4), createdAt: deps.clock() };
  await write([
    orm.insert(apiKeys).values({ id, organisationId, ...details, ...stored }),
    auditEvent(deps, author, { type: 'api-key.created', organisationId, subjectId: id, details }),
  ]);
  return { id, secret };
}

export function listApiKeys({ database }: Deps, organisationId: string) {
  const { id, name, hint, scopes, createdAt, lastUsedAt, revokedAt } = apiKeys;
  return database.orm
    .select({ id, name, hint, scopes, createdAt, lastUsedAt, revokedAt })
    .from(apiKeys)
    .where(eq(apiKeys.organisationId, organisationId))
    .orderBy(apiKeys.createdAt);
}

export async function revokeApiKey(deps: Deps, author: Author, organisationId: string, id: string) {
  const { orm, write } = deps.database;
  const row = and(eq(apiKeys.id, id), eq(apiKeys.organisationId, organisationId));
  const key = await orm.select().from(apiKeys).where(row).get();
  if (!key) throw new ApiError('NOT_FOUND', `This organisation has no key with the id "${id}".`);
  if (key.revokedAt !== null) return;
  await write([
    orm.update(apiKeys).set({ revokedAt: deps.clock() }).where(row),
    auditEvent(deps, author, { type: 'api-key.revoked', organisationId, subjectId: id }),
  ]);
}
