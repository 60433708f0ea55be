import { sql } from 'drizzle-orm';
import { invalidToken } from '../../people/tokens/learner-token';
import type { TokenSource } from '../../people/tokens/token-source';
import { ltiConnections } from './tables';

export const ltiTokens: TokenSource<
  { memberId: string; connectionId: string },
  { isEnabled: number }
> = {
  claim: 'connectionId',
  memberId: (claim) => claim('memberId'),
  select: (claim) => sql`select json_object('isEnabled', ${ltiConnections.isEnabled})
    from ${ltiConnections} where ${ltiConnections.id} = ${claim('connectionId')}`,
  admit(_deps, learner, connection) {
    if (!connection?.isEnabled) throw invalidToken();
    return learner;
  },
};
