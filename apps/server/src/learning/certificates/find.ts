import { brandedTitle, type Certificate } from '@cybershield/core';
import { and, between, desc, eq, isNotNull, or, sql } from 'drizzle-orm';
import { brands } from '../../people/branding/tables';
import { defineLookup, jsonRow } from '../../platform/db/lookup';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { organisations } from '../../people/organisations/tables';
import { certificates, type StoredCertificate } from './tables';
import { tokenStartOf } from './typed-code';

/** An all-courses certificate shares its time with the course's, and is inserted after it. */
const ORDER_ISSUED = sql`${certificates}.rowid`;

/** A member, as far as the caller's credential opens them. */
export interface CertificateOwner {
  id: string;
  onlyActionId?: string;
}

/** The all-courses certificate tells of other courses, so it is closed to a token for one course. */
const ownedBy = ({ id, onlyActionId }: CertificateOwner) =>
  and(
    eq(certificates.memberId, id),
    onlyActionId
      ? and(eq(certificates.actionId, onlyActionId), isNotNull(certificates.courseId))
      : undefined,
  );

export function viewCertificate(
  { settings }: Deps,
  stored: Pick<StoredCertificate, Exclude<keyof Certificate, 'verifyUrl'> | 'verifyToken'>,
  brand: Parameters<typeof brandedTitle>[1],
): Certificate {
  const { id, number, courseId, name } = stored;
  const title = brandedTitle(stored.title, brand);
  const issuedAt = new Date(stored.issuedAt).toISOString();
  const verifyUrl = `${settings.baseUrl}/certificates/${stored.verifyToken}`;
  return { id, number, courseId, title, name, issuedAt, verifyUrl };
}

/** Each comes with its organisation's name and brand, at the cost of no further read. */
const selectCertificates = ({ database }: Deps) =>
  database.orm
    .select({ stored: certificates, brand: brands.settings, organisationName: organisations.name })
    .from(certificates)
    .innerJoin(organisations, eq(organisations.id, certificates.organisationId))
    .leftJoin(brands, eq(brands.organisationId, certificates.organisationId));

type Found = Awaited<ReturnType<typeof selectCertificates>>[number];
type Branded = Pick<Found, 'stored' | 'brand'>;

const viewBranded = (deps: Deps, { stored, brand }: Branded) =>
  viewCertificate(deps, stored, brand);

const earnedLookup = defineLookup<{ memberId: string; actionId: string }, Branded[]>(
  (key) => sql`(select json_group_array(
      json_object('stored', ${jsonRow(certificates)}, 'brand', json(${brands.settings})))
    from ${certificates} left join ${brands} on ${brands.organisationId} = ${certificates.organisationId}
    where ${certificates.memberId} = ${key('memberId')} and ${certificates.actionId} = ${key('actionId')})`,
);

export async function certificatesEarnedBy(deps: Deps, memberId: string, actionId: string) {
  const found = await deps.database.find(earnedLookup, { memberId, actionId });
  // One answer earns a course's certificate, and then perhaps that for all courses.
  found.sort((a, b) => Number(!a.stored.courseId) - Number(!b.stored.courseId));
  return found.map((each) => viewBranded(deps, each));
}

export async function listCertificates(
  deps: Deps,
  owner: CertificateOwner,
  { limit, offset }: { limit: number; offset: number },
) {
  const { orm } = deps.database;
  const theirs = ownedBy(owner);
  const page = await selectCertificates(deps)
    .where(theirs)
    .orderBy(desc(certificates.issuedAt), desc(ORDER_ISSUED))
    .limit(limit)
    .offset(offset);
  return {
    certificates: page.map((each) => viewBranded(deps, each)),
    total: await orm.$count(certificates, theirs),
  };
}

/** One of a member's certificates, with all that is printed on it. */
export async function requireCertificate(deps: Deps, owner: CertificateOwner, id: string) {
  const found = await selectCertificates(deps)
    .where(and(eq(certificates.id, id), ownedBy(owner)))
    .get();
  if (!found) throw new ApiError('NOT_FOUND', 'Could not find a certificate to download.');
  const { stored, brand, organisationName } = found;
  const topics = stored.topics.map((topic) => brandedTitle(topic, brand));
  const { organisationId } = stored;
  return { ...viewBranded(deps, found), topics, organisationId, organisationName };
}

/** By its token, or by the code that is printed for it. */
export async function findByVerifyToken(deps: Deps, token: string) {
  const { verifyToken } = certificates;
  const start = tokenStartOf(token);
  // The tilde sorts after all of a token's characters.
  const asTyped = start ? between(verifyToken, start, `${start}~`) : undefined;
  const found = await selectCertificates(deps)
    .where(or(eq(verifyToken, token), asTyped))
    .get();
  if (!found) return null;
  const { stored, organisationName } = found;
  return { ...viewBranded(deps, found), organisationId: stored.organisationId, organisationName };
}
