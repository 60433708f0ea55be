import { isDeepStrictEqual } from 'node:util';
import { brandedTitle, type LaunchTarget } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { findBrand } from '../../../people/branding/find';
import type { Deps } from '../../../platform/deps';
import { ApiError } from '../../../platform/http/api-error';
import { hashSecret } from '../../../platform/secrets/random';
import { CLAIM } from '../claims';
import { LtiProblem, quote } from '../diagnostics/problems';
import { columnAfter, takeOverColumn } from '../grades/follow-column';
import { ltiActivities, type Activity, type Registered } from '../tables';
import type { LinkClaims } from './message';

/** Throws for a course or module that does not exist. */
export function contentOf({ library }: Deps, { courseId, moduleId }: LaunchTarget) {
  if (courseId === null) return { title: 'All courses', description: '' };
  const { title, description } = moduleId
    ? library.requireModule({ courseId, moduleId }).module
    : library.requireCourse(courseId);
  return { title, description };
}

function targetIn(deps: Deps, custom: Record<string, unknown> = {}) {
  const named = (value: unknown) => (typeof value === 'string' && value.trim()) || null;
  const courseId = named(custom.course);
  const target = { courseId, moduleId: courseId && named(custom.module) };
  try {
    return { ...target, title: contentOf(deps, target).title };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw new LtiProblem(
      'CONTENT_UNKNOWN',
      `It names ${quote([courseId, target.moduleId].join(' ').trim())}.`,
    );
  }
}

/** Records the activity as this launch describes it. Pointed at other content, it is a new one. */
export async function noteActivity(
  deps: Deps,
  connection: Registered,
  deployment: string,
  claims: LinkClaims,
): Promise<Activity> {
  const { [CLAIM.resourceLink]: link, [CLAIM.context]: context } = claims;
  const { courseId, moduleId, title } = targetIn(deps, claims[CLAIM.custom]);
  const place = [connection.id, connection.platform.issuer, deployment, context?.id, link.id];
  const id = hashSecret(JSON.stringify([...place, courseId, moduleId]));
  const known = await findActivity(deps, id);
  const described = {
    title: brandedTitle(link.title || title, await findBrand(deps, connection.organisationId)),
    classTitle: context?.title || null,
    // An LMS may tell only teachers where the class list is.
    membershipsUrl:
      claims[CLAIM.classList]?.context_memberships_url ?? known?.membershipsUrl ?? null,
    ...(await columnAfter(deps, connection, known, claims)),
  };
  const activity = {
    ...{ id, connectionId: connection.id, resourceLinkId: link.id },
    ...{ courseId, moduleId, refusesColumn: known?.refusesColumn ?? false, ...described },
  };
  if (isDeepStrictEqual(activity, known)) return activity;
  const { orm, write } = deps.database;
  await write([
    orm
      .insert(ltiActivities)
      .values(activity)
      .onConflictDoUpdate({ target: ltiActivities.id, set: described }),
    ...(await takeOverColumn(deps, known, activity)),
  ]);
  return activity;
}

const findActivity = ({ database }: Deps, id: string) =>
  database.orm.select().from(ltiActivities).where(eq(ltiActivities.id, id)).get();

export async function requireActivity(deps: Deps, id: string): Promise<Activity> {
  const found = await findActivity(deps, id);
  if (found) return found;
  throw new ApiError('NOT_FOUND', 'This activity is no longer connected.');
}
