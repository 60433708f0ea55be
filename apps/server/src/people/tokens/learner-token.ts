import { MINUTE_MS } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import type { Identity } from '../members/tables';
import { keyedHash } from '../../platform/secrets/cipher';
import { defineSeal } from './seal';
import type { TokenSource } from './token-source';

const TOKEN_MS = 15 * MINUTE_MS;

const { seal, open } = defineSeal<{ subject?: string; expiresAt: number }>('learner-token');

/**
 * Clients read `subject`, a hash of `whose`, to notice a change of person. That is the identity which
 * the host or LMS gave, since it outlasts a merge as a member's id does not. For SCORM it is the
 * attempt's id, so that one attempt's unsent actions never reach another.
 */
export function issueLearnerToken<Claims, Found>(
  { settings, clock }: Deps,
  { lifeMs = TOKEN_MS }: TokenSource<Claims, Found>,
  claims: NoInfer<Claims>,
  whose?: Identity | string,
) {
  const subject = whose && keyedHash(settings.secretKey, 'token-subject', JSON.stringify(whose));
  const expiresAt = clock() + lifeMs;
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

export function readLearnerToken({ settings, clock }: Deps, token: string): object {
  const claims = open(settings.secretKey, token);
  if (!claims) throw invalidToken();
  if (claims.expiresAt <= clock()) {
    throw new ApiError('TOKEN_EXPIRED', 'This learner token has expired. Fetch a new one.');
  }
  return claims;
}
