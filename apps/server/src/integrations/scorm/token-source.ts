import { sql } from 'drizzle-orm';
import type { LearnerActor } from '../../people/access/actor';
import { learnerFields, type LearnerFields } from '../../people/access/learner-fields';
import { defineLookup } from '../../platform/db/lookup';
import type { Deps } from '../../platform/deps';
import { requireActive } from '../../people/members/find';
import { members } from '../../people/members/tables';
import { invalidToken, type AttemptClaims } from '../../people/tokens/learner-token';
import { attemptStore } from './attempt-store';
import { certificateKey } from './attempts';
import { requireUnrevokedPackage } from './revoked';
import { scormAttempts, scormPackages, type ScormPackage } from './tables';

const attemptLookup = defineLookup<
  AttemptClaims,
  | (LearnerFields & {
      scormPackage: Pick<ScormPackage, 'courseId' | 'origin' | 'revokedAt'>;
    })
  | null
>(
  (key) => sql`(
    select json_object(
      ${learnerFields},
      'scormPackage', json_object('courseId', ${scormPackages.courseId},
        'origin', ${scormPackages.origin}, 'revokedAt', ${scormPackages.revokedAt}))
    from ${scormAttempts} join ${members} on ${members.id} = ${scormAttempts.memberId}
      join ${scormPackages} on ${scormPackages.id} = ${key('packageId')}
    where ${scormAttempts.id} = ${key('attemptId')})`,
);

/** What a package's learner token opens: one attempt at its course, from its one origin. */
export async function attemptActor(
  deps: Deps,
  claims: AttemptClaims,
  address: string,
): Promise<LearnerActor> {
  const found = await deps.database.find(attemptLookup, claims);
  if (!found) throw invalidToken();
  const { standing, scormPackage } = found;
  requireUnrevokedPackage(scormPackage);
  const { id, organisationId, name } = requireActive(found.member);
  const origins = standing.origins.filter((origin) => origin === scormPackage.origin);
  return {
    ...{ kind: 'learner', id, organisationId, name, address },
    standing: { ...standing, origins },
    isGraded: Boolean(found.isGraded),
    onlyCourseId: scormPackage.courseId,
    onlyActionId: certificateKey(claims.attemptId),
    store: attemptStore(claims.attemptId),
  };
}
