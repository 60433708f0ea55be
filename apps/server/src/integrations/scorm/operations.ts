import { randomBytes, randomUUID } from 'node:crypto';
import { brandedTitle, isoTime, type Brand } from '@cybershield/core';
import { and, desc, eq, isNull } from 'drizzle-orm';
import { auditEvent } from '../../platform/audit/record';
import { findBrand } from '../../people/branding/find';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { addWithinLimit } from '../../platform/limits/room';
import { originChanges } from '../../people/organisations/operations';
import type { MemberActor } from '../../people/sessions/guards';
import { scormPackages, type ScormPackage } from './tables';

export const MOST_PACKAGES = 100;

type Choice = Pick<ScormPackage, 'courseId' | 'version' | 'origin'>;

const ownedBy = ({ organisationId }: MemberActor) =>
  eq(scormPackages.organisationId, organisationId);

function viewPackage({ library }: Deps, row: ScormPackage, brand: Brand | null, allowed: string[]) {
  const { id, courseId, version, origin } = row;
  const title = library.courses.find((course) => course.id === courseId)?.title ?? courseId;
  return {
    ...{ id, courseId, version, origin, title: brandedTitle(title, brand) },
    isOriginAllowed: allowed.includes(origin),
    createdAt: new Date(row.createdAt).toISOString(),
    lastUsedAt: isoTime(row.lastUsedAt),
    revokedAt: isoTime(row.revokedAt),
  };
}

export async function createPackage(deps: Deps, actor: MemberActor, details: Choice) {
  const { organisationId, entitlement } = actor;
  deps.library.requireCourse(details.courseId);
  const live = and(ownedBy(actor), isNull(scormPackages.revokedAt));
  const refusal = `The limit is ${MOST_PACKAGES} packages. Revoke one that you no longer use.`;
  const limit = { table: scormPackages, where: live, most: MOST_PACKAGES, refusal };
  const id = randomUUID();
  const credential = `cs_scorm_${randomBytes(24).toString('hex')}`;
  const times = { createdAt: deps.clock(), lastUsedAt: null, revokedAt: null };
  const row = { id, organisationId, ...details, credential, ...times };
  const isAllowed = entitlement.origins.includes(details.origin);
  await addWithinLimit(deps, limit, [
    deps.database.orm.insert(scormPackages).values(row),
    auditEvent(deps, actor, { type: 'scorm.created', organisationId, subjectId: id, details }),
    ...(isAllowed ? [] : originChanges(deps, actor, organisationId, details.origin)),
  ]);
  return viewPackage(deps, row, await findBrand(deps, organisationId), [row.origin]);
}

export async function listPackages(deps: Deps, actor: MemberActor) {
  const brand = await findBrand(deps, actor.organisationId);
  const rows = await deps.database.orm
    .select()
    .from(scormPackages)
    .where(ownedBy(actor))
    .orderBy(desc(scormPackages.createdAt));
  return rows.map((row) => viewPackage(deps, row, brand, actor.entitlement.origins));
}

export async function requirePackage({ database }: Deps, actor: MemberActor, id: string) {
  const theirs = and(ownedBy(actor), eq(scormPackages.id, id));
  const found = await database.orm.select().from(scormPackages).where(theirs).get();
  if (!found) throw new ApiError('NOT_FOUND', 'This organisation has no such SCORM package.');
  return found;
}

/** Its origin stays allowed, since other packages or pages may be served from there. */
export async function revokePackage(deps: Deps, actor: MemberActor, id: string) {
  const { orm, write } = deps.database;
  const { organisationId, courseId, version, origin, revokedAt } = await requirePackage(
    deps,
    actor,
    id,
  );
  if (revokedAt !== null) return;
  const details = { courseId, version, origin };
  await write([
    orm.update(scormPackages).set({ revokedAt: deps.clock() }).where(eq(scormPackages.id, id)),
    auditEvent(deps, actor, { type: 'scorm.revoked', organisationId, subjectId: id, details }),
  ]);
}
