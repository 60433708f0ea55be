import { HOUR_MS, MINUTE_MS } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { Identity } from '../members/tables';
import { keyedHash } from '../../platform/secrets/cipher';
import { defineSeal } from './seal';

const TOKEN_MS = 15 * MINUTE_MS;
/** Longer, since only a click can reopen the sign-in pop-up. It still ends with its session. */
const SESSION_TOKEN_MS = 2 * HOUR_MS;

type MemberClaims = { memberId: string } & (
  { keyId: string } | { sessionId: string } | { connectionId: string }
);

/** A SCORM package cannot prove who someone is, so its token names an attempt and no member. */
export interface AttemptClaims {
  attemptId: string;
  packageId: string;
}

/** A token names the key, session, LMS connection or package that asked for it, and ends with it. */
type LearnerClaims = MemberClaims | AttemptClaims;

const { seal, open } = defineSeal<LearnerClaims & { subject?: string; expiresAt: number }>(
  'learner-token',
);

/**
 * Clients read `subject` to notice a change of person. It stands for the id that the host or LMS
 * gave, which outlasts a merge as a member's id does not. For SCORM it stands for the attempt, so that
 * one attempt's unsent work never reaches another.
 */
export function issueLearnerToken(
  { settings, clock }: Deps,
  claims: LearnerClaims,
  identity?: Identity,
) {
  const whose = 'attemptId' in claims ? claims.attemptId : identity;
  const subject = whose && keyedHash(settings.secretKey, 'token-subject', JSON.stringify(whose));
  const expiresAt = clock() + ('sessionId' in claims ? SESSION_TOKEN_MS : TOKEN_MS);
  return {
    token: seal(settings.secretKey, { ...claims, subject, expiresAt }),
    expiresAt: new Date(expiresAt).toISOString(),
  };
}

export const invalidToken = () =>
  new ApiError(
    'TOKEN_INVALID',
    'Send "Authorization: Bearer <token>", with a token from POST /api/v1/learner-tokens on this server.',
  );

export function readLearnerToken({ settings, clock }: Deps, token: string): LearnerClaims {
  const claims = open(settings.secretKey, token);
  if (!claims) throw invalidToken();
  if (claims.expiresAt <= clock()) {
    throw new ApiError('TOKEN_EXPIRED', 'This learner token has expired. Fetch a new one.');
  }
  return claims;
}
