import { UNNAMED } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { defineLimit } from '../../platform/limits/limit';
import { admitMember } from '../../people/members/admit';
import { requireActive } from '../../people/members/find';
import { findByIdentity } from '../../people/members/identities';
import { requireEntitled } from '../../people/organisations/entitlement';
import { hashSecret, newSecret } from '../../platform/secrets/random';
import { issueLearnerToken } from '../../people/tokens/learner-token';
import { findAttempt } from './attempts';
import type { PackageActor } from './credential';
import { learnerName } from './learner-name';
import { scormAttempts, scormPackages } from './tables';
import { scormTokens } from './token-source';

/** For each package. Each new id takes a seat, and nothing proves that it is a person's. */
export const NEWCOMERS = { minutes: 10, each: 100, perPerson: 500 };
const newcomers = defineLimit({ name: 'scorm-learners', ...NEWCOMERS });

/** For each learner id, since every launch without a secret stores an attempt. */
export const NEW_ATTEMPTS = { minutes: 10, each: 30, perPerson: 100 };
const newAttempts = defineLimit({ name: 'scorm-attempts', ...NEW_ATTEMPTS });

const LAST_USED_GRAIN_MS = 60_000;

interface Launch {
  learnerId: string;
  name?: string | null;
  secret?: string | null;
  resumeOnly?: boolean;
}

/** The package's own id is left out, so that one made to replace it carries on. */
function attemptIdOf({ scormPackage }: PackageActor, learnerId: string, secret: string) {
  const { organisationId, origin, courseId } = scormPackage;
  return hashSecret(JSON.stringify([organisationId, origin, courseId, learnerId, secret]));
}

const identityOf = ({ scormPackage: { organisationId, origin } }: PackageActor, subject: string) =>
  ({ organisationId, kind: 'scorm', issuer: origin, subject }) as const;

/** Stores an empty attempt, and returns its secret. A newcomer is created, and joins nobody. */
async function startAttempt(deps: Deps, actor: PackageActor, launch: Launch, isKnown: boolean) {
  const { id: packageId, organisationId, courseId } = actor.scormPackage;
  const identity = identityOf(actor, launch.learnerId);
  const about = { organisationId, subjectId: packageId };
  requireEntitled(actor, deps.clock());
  if (isKnown) await newAttempts.take(deps, actor, JSON.stringify(identity), about);
  else await newcomers.take(deps, actor, packageId, about);

  // Only a newcomer's name is taken, or any learner could rename a colleague.
  const name = learnerName(launch.name);
  const person = { name: isKnown ? null : name, email: null, isEmailTrusted: false };
  const memberId = await admitMember(deps, actor, identity, person);

  const secret = newSecret();
  const { orm, write } = deps.database;
  await write([
    orm.insert(scormAttempts).values({
      ...{ id: attemptIdOf(actor, launch.learnerId, secret), memberId, courseId },
      ...{ name: name ?? UNNAMED, createdMember: !isKnown },
      ...{ modules: {}, lastActiveAt: deps.clock() },
    }),
  ]);
  return secret;
}

async function secretFor(deps: Deps, actor: PackageActor, launch: Launch): Promise<string> {
  const { learnerId, secret } = launch;
  const known = await findByIdentity(deps, identityOf(actor, learnerId));
  if (known && secret && (await findAttempt(deps, attemptIdOf(actor, learnerId, secret)))) {
    requireActive(known.member);
    return secret;
  }
  if (launch.resumeOnly) throw new ApiError('NOT_FOUND', 'This secret opens no attempt.');
  return startAttempt(deps, actor, launch, known !== undefined);
}

/** A token for the attempt that a launch's secret opens, or else for a new one. The id opens nothing. */
export async function admitLearner(deps: Deps, actor: PackageActor, launch: Launch) {
  const { id, lastUsedAt } = actor.scormPackage;
  const secret = await secretFor(deps, actor, launch);

  const now = deps.clock();
  if (now - (lastUsedAt ?? 0) >= LAST_USED_GRAIN_MS) {
    const { orm, write } = deps.database;
    await write([
      orm.update(scormPackages).set({ lastUsedAt: now }).where(eq(scormPackages.id, id)),
    ]);
  }
  const attemptId = attemptIdOf(actor, launch.learnerId, secret);
  return {
    ...issueLearnerToken(deps, scormTokens, { attemptId, packageId: id }, attemptId),
    secret,
  };
}
