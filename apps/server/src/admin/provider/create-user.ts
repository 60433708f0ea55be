import { randomUUID } from 'node:crypto';
import { ROLES } from '@cybershield/core';
import { and, eq, ne, notExists } from 'drizzle-orm';
import { z } from 'zod';
import { hashPassword, newAccount } from '../../people/accounts/create';
import { aboutAccount, findByEmail } from '../../people/accounts/find';
import { sendVerification } from '../../people/accounts/register';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { exactBody } from '../../platform/http/exact-body';
import { createMember, newMember } from '../../people/members/create';
import { nameSchema } from '../../people/members/fields';
import { newcomerSchema } from '../members/routes';
import { members } from '../../people/members/tables';
import { organisationChanges, requireOrganisation } from '../../people/organisations/operations';
import { lastDaySchema, requireFutureEnd, seatsSchema } from '../../billing/subscriptions/view';
import { PROVIDER } from '../../people/organisations/tables';
import { requireInvitable, requireNotElsewhere } from './invitable';

export const newUserSchema = newcomerSchema.extend({
  role: z.enum(ROLES).exclude(['viewer']).default('user'),
  organisationId: z.string().optional().meta({ description: 'To join one that exists.' }),
  organisation: exactBody({
    name: nameSchema,
    seats: seatsSchema,
    lastDay: lastDaySchema.nullish(),
  })
    .optional()
    .meta({ description: 'For an admin: a new one, with a manual subscription.' }),
});
type NewUser = z.output<typeof newUserSchema>;

/** An account that belongs to no organisation. Its link both verifies it and, if need be, sets a password. */
async function createPlainUser(deps: Deps, author: Author, { password, ...person }: NewUser) {
  const { email, firstName, lastName } = person;
  const passwordHash = password ? await hashPassword(deps, password) : null;
  return retryOnConflict(async () => {
    if (await findByEmail(deps, email)) {
      const fix = 'Find them under User Management.';
      throw new ApiError('EMAIL_TAKEN', `${email} already has an account. ${fix}`);
    }
    const details = { email, firstName, lastName, mustResetPassword: true };
    const { account, changes } = newAccount(deps, details, passwordHash);
    const about = aboutAccount({ account, member: null });
    await deps.database.write([
      ...changes,
      ...sendVerification(deps, { account, passwordHash }),
      auditEvent(deps, author, { type: 'account.created', ...about }),
    ]);
    return { id: account.id };
  });
}

function createCustomer(
  deps: Deps,
  author: Author,
  admin: NewUser,
  terms: NonNullable<NewUser['organisation']>,
) {
  const { database } = deps;
  const endsAt = terms.lastDay ?? null;
  requireFutureEnd(deps, endsAt, 'organisation.lastDay');
  const elsewhere = database.orm
    .select()
    .from(members)
    .where(
      and(
        eq(members.email, admin.email),
        eq(members.role, 'admin'),
        ne(members.status, 'deactivated'),
      ),
    );
  return retryOnConflict(async () => {
    if (await elsewhere.get()) {
      const fix = 'Find them under Admin Accounts, or use another address.';
      throw new ApiError('EMAIL_TAKEN', `${admin.email} is already an admin. ${fix}`);
    }
    await requireNotElsewhere(deps, admin.email);
    const home = { id: randomUUID(), name: terms.name };
    const { id, changes } = await newMember(deps, author, home, { ...admin, role: 'admin' });
    await database.write([
      precondition(database, notExists(elsewhere)),
      ...organisationChanges(deps, author, { ...home, seats: terms.seats, endsAt }),
      ...changes,
    ]);
    return { id };
  });
}

export async function createUser(deps: Deps, author: Author, person: NewUser) {
  const { role, organisation, organisationId } = person;
  if (role === 'user') return createPlainUser(deps, author, person);
  if (role === 'admin' && organisation) return createCustomer(deps, author, person, organisation);
  if (role !== 'quinl' && (!organisationId || organisationId === PROVIDER.id)) {
    throw new ApiError('INVALID_REQUEST', 'organisationId: Choose an organisation.');
  }
  const home = role === 'quinl' ? PROVIDER : await requireOrganisation(deps, organisationId ?? '');
  await requireInvitable(deps, { ...person, organisationId: home.id });
  return createMember(deps, author, home, { ...person, role });
}
