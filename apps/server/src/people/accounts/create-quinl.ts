import { randomBytes } from 'node:crypto';
import type { Names } from '@cybershield/core';
import { auditEvent, type Author } from '../../platform/audit/record';
import { retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { organisations, PROVIDER } from '../organisations/tables';
import { discardUnverified, hashPassword, isUnclaimed, newAccount, newMembership } from './create';
import { findByEmail } from './find';

export const ensureProvider = ({ database, clock }: Deps): Change =>
  database.orm
    .insert(organisations)
    .values({ ...PROVIDER, createdAt: clock() })
    .onConflictDoNothing();

/** Creates a quinl, and returns their temporary password. It needs no mail to be working. */
export async function createQuinl(deps: Deps, author: Author, person: Names & { email: string }) {
  const password = randomBytes(15).toString('base64url');
  const passwordHash = await hashPassword(deps, password);
  await retryOnConflict(async () => {
    const existing = (await findByEmail(deps, person.email))?.account;
    if (existing && !isUnclaimed(existing)) {
      const fix = 'Use another address, or delete that account from its profile page.';
      throw new ApiError('EMAIL_TAKEN', `${person.email} already has an account. ${fix}`);
    }
    const details = { ...person, emailVerified: true, mustResetPassword: true };
    const { account, changes } = newAccount(deps, details, passwordHash);
    const about = { organisationId: PROVIDER.id, subjectId: account.id, email: account.email };
    await deps.database.write([
      ...(existing ? [discardUnverified(deps, existing)] : []),
      ...changes,
      ensureProvider(deps),
      newMembership(deps, account, { organisationId: PROVIDER.id, role: 'quinl' }),
      auditEvent(deps, author, { type: 'admin.quinl-created', ...about }),
    ]);
  });
  return password;
}
