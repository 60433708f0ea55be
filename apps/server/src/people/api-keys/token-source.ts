import { sql } from 'drizzle-orm';
import { requireUnrevoked } from '../access/actor';
import { invalidToken } from '../tokens/learner-token';
import type { TokenSource } from '../tokens/token-source';
import { apiKeys } from './tables';

export const apiKeyTokens: TokenSource<
  { memberId: string; keyId: string },
  { revokedAt: number | null }
> = {
  claim: 'keyId',
  memberId: (claim) => claim('memberId'),
  select: (claim) => sql`select json_object('revokedAt', ${apiKeys.revokedAt})
    from ${apiKeys} where ${apiKeys.id} = ${claim('keyId')}`,
  admit(_deps, learner, key) {
    if (!key) throw invalidToken();
    requireUnrevoked(key.revokedAt);
    return learner;
  },
};
