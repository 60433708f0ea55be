import { needsMfa } from '@cybershield/core';
import type { Author } from '../../platform/audit/record';
import { ApiError } from '../../platform/http/api-error';
import type { Member } from './tables';

/** A key never creates, alters or removes an admin, a viewer or a quinl. Give it each role that is involved. */
export function requireKeyMayTouch(
  { kind }: Author,
  ...roles: (Member['role'] | undefined)[]
): void {
  if (kind !== 'api-key' || !roles.some((role) => role && needsMfa(role))) return;
  const message =
    'An API key cannot create, change or remove an admin or a viewer. Use the console.';
  throw new ApiError('PERMISSION_DENIED', message);
}
