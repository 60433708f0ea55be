import { sql } from 'drizzle-orm';
import { members, type Member } from '../members/tables';
import { defineLookup } from '../../platform/db/lookup';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { LearnerActor } from '../access/actor';
import { KEY_PREFIX } from '../api-keys/operations';
import { requireActive } from '../members/find';
import { entitlementOf } from '../organisations/entitlement';
import { readLearnerToken, invalidToken } from './learner-token';
import type { AnyTokenSource, LearnerFlag } from './token-source';

interface FoundLearner extends Pick<LearnerActor, 'entitlement' | 'flags'> {
  member: Pick<Member, 'id' | 'organisationId' | 'name' | 'status'> & { trains: number };
  source: unknown;
}

/** Gives each source one query, for the member, their organisation and the source's own row. */
export function joinTokenSources(parts: { sources: AnyTokenSource[]; flags: LearnerFlag[] }) {
  const flags = parts.flags.map(({ name, condition }) => sql`${name}, ${condition}`);
  return parts.sources.map((source) => ({
    source,
    lookup: defineLookup<never, FoundLearner | null>(
      (claim) => sql`(
        select json_object(
          'member', json_object('id', ${members.id}, 'organisationId', ${members.organisationId},
            'name', ${members.name}, 'status', ${members.status}, 'trains', ${members.trains}),
          'entitlement', ${entitlementOf(members.organisationId)},
          'flags', json_object(${sql.join(flags, sql`, `)}),
          'source', json((${source.select(claim)})))
        from ${members} where ${members.id} = ${source.memberId(claim)})`,
    ),
  }));
}

declare module '../../platform/deps' {
  interface Deps {
    learnerTokens: ReturnType<typeof joinTokenSources>;
  }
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
  // The seal shows that they are as their source wrote them.
  const claims = readLearnerToken(deps, token) as never;
  const joined = deps.learnerTokens.find(({ source }) => source.claim in claims);
  const found = joined && (await deps.database.find(joined.lookup, claims));
  if (!joined || !found) throw invalidToken();
  const { id, organisationId, name, trains } = requireActive(found.member);
  const { entitlement, flags } = found;
  const learner = {
    kind: 'learner',
    id,
    organisationId,
    name,
    trains: trains === 1,
    address,
    entitlement,
    flags,
  } as const;
  return joined.source.admit(deps, learner, found.source, claims);
}
