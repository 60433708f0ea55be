import { seesEveryone } from '@cybershield/core';
import { and, eq, exists, inArray, isNotNull, isNull, notExists } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { findOpenInvitation, invitationLink } from '../../people/invitations/send';
import { identities, members, type Member } from '../../people/members/tables';
import type { Programme } from '../settings/tables';

/** Canvas's and Blackboard's customers each share one issuer, which is nobody's own address. */
const SHARED_ISSUER = /\binstructure\.com$|^blackboard\.com$/;

const isLmsAddress = (issuer: string) =>
  URL.canParse(issuer) && !SHARED_ISSUER.test(new URL(issuer).hostname);

/** Where a member learns, if that is known. `path` is the page to open when it is this site. */
export async function placeFor(
  deps: Deps,
  programme: Programme,
  member: Member,
  path: string,
): Promise<string | undefined> {
  const { orm } = deps.database;
  const { place, placeUrl } = programme;
  const linked = await orm.select().from(identities).where(eq(identities.memberId, member.id));
  const lms = linked.find(({ kind }) => kind !== 'api');
  const usesOwnSite = linked.some(({ kind }) => kind === 'api');
  const chosen = place === 'hosted' ? null : placeUrl;

  if (chosen && (place === 'lms' ? lms : usesOwnSite)) return chosen;
  if (member.accountId) return deps.settings.baseUrl + path;
  const lmsAddress = linked.map(({ issuer }) => issuer).find(isLmsAddress);
  if (lmsAddress) return lmsAddress;
  return (await invitationFor(deps, programme, member)) ?? placeUrl ?? undefined;
}

/** A new link for someone who is to learn here and has no sign-in yet. An earlier one may have run out. */
export async function invitationFor(deps: Deps, { place }: Programme, member: Member) {
  const { orm, write } = deps.database;
  if (member.accountId) return undefined;
  const learnsHere =
    member.status === 'invited' ||
    (place === 'hosted' &&
      (await orm.$count(identities, eq(identities.memberId, member.id))) === 0);
  if (!learnsHere) return undefined;
  const earlier = await findOpenInvitation(deps, member.email ?? '', member.id);
  const { url, change } = invitationLink(deps, member.id, earlier?.passwordHash ?? null);
  await write([change]);
  return url;
}

export const dashboardOf = ({ settings }: Deps, { role }: Pick<Member, 'role'>, tab: string) =>
  `${settings.baseUrl}/dashboard/${seesEveryone(role) ? 'admin' : 'manager'}?tab=${tab}`;

/** How many people `placeFor` has no answer for, among those who can be e-mailed. */
export async function countWithoutPlace(
  { database: { orm } }: Deps,
  { organisationId, place, placeUrl }: Programme,
): Promise<number> {
  if (placeUrl) return 0;
  const issuers = await orm
    .selectDistinct({ issuer: identities.issuer })
    .from(identities)
    .where(eq(identities.organisationId, organisationId));
  const addresses = issuers.map(({ issuer }) => issuer).filter(isLmsAddress);
  const isTheirs = eq(identities.memberId, members.id);
  const withAddress = and(isTheirs, inArray(identities.issuer, addresses));
  return orm.$count(
    members,
    and(
      eq(members.organisationId, organisationId),
      eq(members.status, 'active'),
      isNotNull(members.email),
      isNull(members.accountId),
      notExists(orm.select().from(identities).where(withAddress)),
      place === 'hosted' ? exists(orm.select().from(identities).where(isTheirs)) : undefined,
    ),
  );
}
