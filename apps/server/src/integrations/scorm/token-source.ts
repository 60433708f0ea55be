import { sql } from 'drizzle-orm';
import type { LearnerWithStore } from '../../learning/progress/progress-store';
import { invalidToken } from '../../people/tokens/learner-token';
import type { TokenSource } from '../../people/tokens/token-source';
import { attemptStore } from './attempt-store';
import { certificateKey } from './attempts';
import { requireUnrevokedPackage } from './revoked';
import { type ScormPackage, scormAttempts, scormPackages } from './tables';

/**
 * A package cannot prove who someone is, so its token names an attempt and no member. It opens that
 * attempt at the package's course, from the package's one origin.
 */
export const scormTokens: TokenSource<
  { attemptId: string; packageId: string },
  Pick<ScormPackage, 'courseId' | 'origin' | 'revokedAt'>
> = {
  claim: 'attemptId',
  memberId: (claim) => sql`(select ${scormAttempts.memberId}
    from ${scormAttempts} where ${scormAttempts.id} = ${claim('attemptId')})`,
  select: (claim) => sql`select json_object('courseId', ${scormPackages.courseId},
      'origin', ${scormPackages.origin}, 'revokedAt', ${scormPackages.revokedAt})
    from ${scormPackages} where ${scormPackages.id} = ${claim('packageId')}`,
  admit(_deps, learner, scormPackage, { attemptId }): LearnerWithStore {
    if (!scormPackage) throw invalidToken();
    requireUnrevokedPackage(scormPackage);
    const origins = learner.entitlement.origins.filter((origin) => origin === scormPackage.origin);
    return {
      ...learner,
      entitlement: { ...learner.entitlement, origins },
      onlyCourseId: scormPackage.courseId,
      onlyActionId: certificateKey(attemptId),
      store: attemptStore(attemptId),
    };
  },
};
