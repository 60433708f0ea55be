import { ApiError } from '../../platform/http/api-error';
import type { ScormPackage } from './tables';

export function requireUnrevokedPackage({ revokedAt }: Pick<ScormPackage, 'revokedAt'>): void {
  if (revokedAt === null) return;
  const fix = 'Make a new one, and put it in the LMS in place of this.';
  throw new ApiError('PACKAGE_REVOKED', `This SCORM package has been revoked. ${fix}`);
}
