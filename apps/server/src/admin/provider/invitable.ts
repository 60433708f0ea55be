import type { Role } from '@cybershield/core';
import { findByEmail } from '../../people/accounts/find';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { isEntitled, readEntitlement } from '../../people/organisations/entitlement';
import { requireOrganisation } from '../../people/organisations/operations';

/**
 * Refuses an invitation that could not be accepted, since an account has one active membership. Only
 * the provider is told so: an admin must not learn who has an account elsewhere.
 */
export async function requireNotElsewhere(deps: Deps, email: string, organisationId?: string) {
  const member = (await findByEmail(deps, email))?.member;
  if (!member || member.organisationId === organisationId) return;
  const { name } = await requireOrganisation(deps, member.organisationId);
  const fix = 'Have them deactivated there first, or use another address.';
  throw new ApiError('EMAIL_TAKEN', `${email} already belongs to ${name}. ${fix}`);
}

/** A lapsed organisation can still be given an admin, who can renew it and export its records. */
export async function requireInvitable(
  deps: Deps,
  { email, role, organisationId }: { email: string | null; role: Role; organisationId: string },
) {
  if (email) await requireNotElsewhere(deps, email, organisationId);
  if (
    role === 'admin' ||
    isEntitled(await readEntitlement(deps.database, organisationId), deps.clock())
  )
    return;
  const fix = 'Renew it under Admin Accounts first.';
  throw new ApiError(
    'SUBSCRIPTION_LAPSED',
    `That organisation's subscription has ended, so they could not take a course. ${fix}`,
  );
}
