import { sql } from 'drizzle-orm';
import { ApiError } from '../../platform/http/api-error';
import type { TokenSource } from '../tokens/token-source';
import { hasEnded, noteCardActivity } from './session';
import { cardSessions, type CardSession } from './tables';

export const cardTokens: TokenSource<
  { memberId: string; cardSessionId: string },
  Pick<CardSession, 'expiresAt' | 'lastActiveAt'>
> = {
  claim: 'cardSessionId',
  memberId: (claim) => claim('memberId'),
  select: (claim) => sql`select json_object('expiresAt', ${cardSessions.expiresAt},
      'lastActiveAt', ${cardSessions.lastActiveAt})
    from ${cardSessions} where ${cardSessions.id} = ${claim('cardSessionId')}`,
  async admit(deps, learner, session, { cardSessionId }) {
    if (!session || hasEnded(deps, session)) {
      throw new ApiError('TOKEN_EXPIRED', 'The session behind this learner token has ended.');
    }
    await noteCardActivity(deps, cardSessionId, session.lastActiveAt);
    return { ...learner, cardSessionId };
  },
};
