import { and, eq, isNull, notExists, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { identities, members, type Identity } from './tables';

export const fromIssuer = ({ organisationId, kind, issuer }: Identity) =>
  and(
    eq(identities.organisationId, organisationId),
    eq(identities.kind, kind),
    eq(identities.issuer, issuer),
  );

export const isIdentity = (identity: Identity) =>
  and(fromIssuer(identity), eq(identities.subject, identity.subject));

/** The first id by which an organisation's own systems named a member. */
export const externalIdOf = (memberId: SQLWrapper | string) =>
  sql<string | null>`(select subject from identities
    where identities.member_id = ${memberId} and kind = 'api' order by identities.created_at limit 1)`;

/** All that may still be said of a member once they have gone. */
export async function idsOf({ database }: Deps, id: string) {
  const [found] = await database.orm.values<[string | null]>(sql`select ${externalIdOf(id)}`);
  return { id, externalId: found?.[0] ?? null };
}

export function findByIdentity({ database }: Deps, identity: Identity) {
  return database.orm
    .select({ member: members, nameGiven: identities.nameGiven })
    .from(identities)
    .innerJoin(members, eq(members.id, identities.memberId))
    .where(isIdentity(identity))
    .get();
}

/** The member with this address, unless the issuer already knows them as someone else. */
export async function findToJoin({ database }: Deps, identity: Identity, email: string) {
  const found = await database.orm
    .select({ member: members })
    .from(members)
    .leftJoin(identities, and(eq(identities.memberId, members.id), fromIssuer(identity)))
    .where(
      and(
        eq(members.organisationId, identity.organisationId),
        eq(members.email, email),
        isNull(identities.subject),
      ),
    )
    .orderBy(members.createdAt)
    .get();
  return found?.member;
}

/** The changes that tie an identity to a member, provided that both are still free. */
export function link(
  deps: Deps,
  identity: Identity,
  memberId: string,
  nameGiven: string,
): Change[] {
  const { database, clock } = deps;
  const none = (condition: SQL | undefined) =>
    notExists(database.orm.select().from(identities).where(condition));
  const linked = and(fromIssuer(identity), eq(identities.memberId, memberId));
  return [
    precondition(database, sql`${none(isIdentity(identity))} and ${none(linked)}`),
    database.orm
      .insert(identities)
      .values({ ...identity, memberId, nameGiven, createdAt: clock() }),
  ];
}
