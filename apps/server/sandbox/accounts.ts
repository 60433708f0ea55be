import { randomBytes } from 'node:crypto';
import { needsMfa, ROLES, type Role } from '@cybershield/core';
import { and, eq } from 'drizzle-orm';
import { generateSecret } from 'otplib';
import { acceptedTerms } from '../src/people/accounts/consent';
import { hashPassword, newAccount, newMembership } from '../src/people/accounts/create';
import { ensureProvider } from '../src/people/accounts/create-quinl';
import { findByEmail } from '../src/people/accounts/find';
import { accounts } from '../src/people/accounts/tables';
import type { Deps } from '../src/platform/deps';
import { members } from '../src/people/members/tables';
import { secretCipher } from '../src/people/mfa/codes';
import { newFactor } from '../src/people/mfa/operations';
import { PROVIDER } from '../src/people/organisations/tables';
import { SAMPLE_ORGANISATION, staffRecord } from './staff';

export interface SampleAccount {
  role: Role;
  email: string;
  password: string;
  totpSecret?: string;
}

/** The first three are on the sample staff list, so their records are the intranet's too. */
const PEOPLE: Record<Role, [firstName: string, lastName: string, email?: string]> = {
  employee: ['Rhys', 'Pritchard'],
  manager: ['Hannah', 'Brightwell'],
  admin: ['Priya', 'Raman'],
  viewer: ['Gwen', 'Hallam', 'gwen.hallam@auditor.example'],
  user: ['Jo', 'Baptiste', 'jo.baptiste@visitor.example'],
  quinl: ['Robin', 'Ellery', 'robin.ellery@provider.example'],
};

const emailOf = (role: Role) => {
  const [firstName, lastName, email] = PEOPLE[role];
  return email ?? staffRecord(`${firstName} ${lastName}`).email;
};

async function createSampleAccount(deps: Deps, role: Role): Promise<SampleAccount> {
  const { orm, write } = deps.database;
  const [firstName, lastName] = PEOPLE[role];
  const email = emailOf(role);
  const password = randomBytes(15).toString('base64url');
  const details = { firstName, lastName, email, emailVerified: true };
  const { account, changes } = newAccount(
    deps,
    { ...details, ...(await acceptedTerms(deps)) },
    await hashPassword(deps, password),
  );

  const organisationId = role === 'quinl' ? PROVIDER.id : SAMPLE_ORGANISATION.id;
  const listed = and(eq(members.organisationId, organisationId), eq(members.email, email));
  const member = await orm.select().from(members).where(listed).get();
  if (role === 'quinl') changes.push(ensureProvider(deps));
  if (role !== 'user') {
    const link = { accountId: account.id, role, givenName: firstName, familyName: lastName };
    changes.push(
      member
        ? orm.update(members).set(link).where(eq(members.id, member.id))
        : newMembership(deps, account, { organisationId, role }),
    );
  }

  // The sample viewer is an outside auditor, who takes no training.
  if (role === 'viewer') {
    changes.push(orm.update(members).set({ trains: false }).where(listed));
  }

  const totpSecret = needsMfa(role) ? generateSecret() : undefined;
  if (totpSecret) {
    const encrypted = secretCipher.encrypt(deps.settings.secretKey, totpSecret);
    changes.push(...newFactor(deps, account.id, encrypted, 0).changes);
  }
  await write([orm.delete(accounts).where(eq(accounts.email, email)), ...changes]);
  return { role, email, password, totpSecret };
}

/** One account for each role. Any that has been deleted, or whose secrets are lost, is made anew. */
export function prepareAccounts(deps: Deps, kept: SampleAccount[]): Promise<SampleAccount[]> {
  return Promise.all(
    ROLES.map(async (role) => {
      const known = kept.find((account) => account.role === role);
      const exists = await findByEmail(deps, emailOf(role));
      return known && exists ? known : createSampleAccount(deps, role);
    }),
  );
}
