import { HOUR_MS } from '@cybershield/core';
import { sql } from 'drizzle-orm';
import { ApiError } from '../../platform/http/api-error';
import type { TokenSource } from '../tokens/token-source';
import { sessions } from './tables';
import { isIdle, noteActivity } from './idle';

export const sessionTokens: TokenSource<
  { memberId: string; sessionId: string },
  { lastActiveAt: number }
> = {
  claim: 'sessionId',
  // Longer, since only a click can reopen the sign-in pop-up. It still ends with its session.
  lifeMs: 2 * HOUR_MS,
  memberId: (claim) => claim('memberId'),
  select: (claim) => sql`select json_object('lastActiveAt', ${sessions.lastActiveAt})
    from ${sessions} where ${sessions.id} = ${claim('sessionId')}`,
  async admit(deps, learner, session, { sessionId }) {
    if (!session || isIdle(deps, session.lastActiveAt)) {
      throw new ApiError('TOKEN_EXPIRED', 'The session behind this learner token has ended.');
    }
    // A lesson counts as activity.
    await noteActivity(deps, sessionId, session.lastActiveAt);
    return { ...learner, sessionId };
  },
};
