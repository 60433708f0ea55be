import { eq } from 'drizzle-orm';
import type { Author } from '../../platform/audit/record';
import { ApiError } from '../../platform/http/api-error';
import type { Access } from '../../platform/http/route';
import { perMinute } from '../../platform/limits/per-minute';
import {
  readEntitlement,
  requireOrigin,
  type Entitlement,
} from '../../people/organisations/entitlement';
import { bearerOf } from '../../platform/http/access';
import { requireUnrevokedPackage } from './revoked';
import { scormPackages, type ScormPackage } from './tables';

/** For one package at one IP address, which a whole office may share. */
export const REQUESTS_PER_MINUTE = 600;

export interface PackageActor extends Author {
  entitlement: Entitlement;
  scormPackage: ScormPackage;
}

/** A package that has not been revoked, running at the origin that it was made for. */
export function withPackageCredential(counted: string): Access<PackageActor> {
  const count = perMinute(REQUESTS_PER_MINUTE, counted);
  return {
    scheme: 'scormPackage',
    async admit(c, { database }) {
      const scormPackage = await database.orm
        .select()
        .from(scormPackages)
        .where(eq(scormPackages.credential, bearerOf(c)))
        .get();
      if (!scormPackage) {
        const message = 'This needs the credential of a SCORM package made on this server.';
        throw new ApiError('TOKEN_INVALID', message);
      }
      const { id, organisationId, origin } = scormPackage;
      requireUnrevokedPackage(scormPackage);
      if (c.req.header('Origin') !== origin) {
        const fix =
          'An LMS that serves content from elsewhere needs a package made for that origin.';
        throw new ApiError('ORIGIN_NOT_ALLOWED', `This package works only from ${origin}. ${fix}`);
      }
      const { entitlement } = await readEntitlement(database, organisationId);
      requireOrigin({ entitlement }, origin);
      const address = c.get('address');
      await count(`${id} ${address}`);
      return { kind: 'lms', id, address, entitlement, scormPackage };
    },
  };
}
