import { randomUUID } from 'node:crypto';
import { needsMfa, type Role } from '@cybershield/core';
import { generateSecret } from 'otplib';
import { acceptedTerms } from '../../src/people/accounts/consent';
import { hashPassword, newAccount, newMembership } from '../../src/people/accounts/create';
import { ensureProvider } from '../../src/people/accounts/create-quinl';
import { findById } from '../../src/people/accounts/find';
import type { Deps } from '../../src/platform/deps';
import { secretCipher } from '../../src/people/mfa/codes';
import { newFactor } from '../../src/people/mfa/operations';
import { PROVIDER } from '../../src/people/organisations/tables';
import { testVisitor, totpCode } from './visitor';

export const PASSWORD = 'otter lantern marmalade';
export const newEmail = () => `${randomUUID().slice(0, 8)}@staff.example`;

/** What an admin types to create someone. */
export const newcomer = <Changed extends object>(changed?: Changed) => ({
  ...{ firstName: 'Ada', lastName: 'Reid', email: newEmail() },
  ...changed,
});

/** A sign-up form that would be accepted. */
export const registration = <Changed extends object>(changed?: Changed) => ({
  ...newcomer({ password: PASSWORD, termsAccepted: true, privacyAccepted: true }),
  ...changed,
});

let passwordHash: Promise<string> | undefined;

const proven = new Set<string>();

/**
 * Seeded accounts share one hash, and scrypt is slow on purpose. So once it has accepted PASSWORD
 * for a hash, a test server does not ask again. Any other password is checked in full every time.
 */
export async function rememberPassword({ auth }: Deps): Promise<void> {
  const { password: hasher } = await auth.$context;
  const { verify } = hasher;
  hasher.verify = async ({ hash, password }) => {
    if (password !== PASSWORD) return verify({ hash, password });
    if (!proven.has(hash) && (await verify({ hash, password }))) proven.add(hash);
    return proven.has(hash);
  };
}

export interface AccountOptions {
  role?: Role;
  organisationId?: string;
  firstName?: string;
  lastName?: string;
  email?: string;
  /** Unless told otherwise, it has consented, and an admin or quinl is enrolled in MFA. */
  consented?: boolean;
  enrolled?: boolean;
  mustResetPassword?: boolean;
}

/** A verified account, written straight to the database. */
export async function seedAccount(
  { deps, url, wait }: { deps: Deps; url: string; wait: (ms: number) => void },
  options: AccountOptions = {},
) {
  const { role = 'user', consented = true, enrolled = needsMfa(role) } = options;
  const { firstName = 'Ada', lastName = 'Reid', email = newEmail() } = options;
  const details = {
    ...{ firstName, lastName, email, emailVerified: true },
    mustResetPassword: options.mustResetPassword ?? false,
    ...(consented && (await acceptedTerms(deps))),
  };
  passwordHash ??= hashPassword(deps, PASSWORD);
  const { account, changes } = newAccount(deps, details, await passwordHash);
  if (role !== 'user') {
    const organisationId = role === 'quinl' ? PROVIDER.id : options.organisationId!;
    if (role === 'quinl') changes.push(ensureProvider(deps));
    changes.push(newMembership(deps, account, { organisationId, role }));
  }
  const totpSecret = generateSecret();
  const encrypted = secretCipher.encrypt(deps.settings.secretKey, totpSecret);
  if (enrolled) changes.push(...newFactor(deps, account.id, encrypted, 0).changes);
  await deps.database.write(changes);

  /** A code that has not been used, for which the clock moves on. */
  function nextCode(secret = totpSecret) {
    wait(30_000);
    return totpCode(secret, deps.clock());
  }

  /** A new browser that has given the password, and the code too unless told not to. */
  async function signedIn({ giveCode = enrolled } = {}) {
    const browser = testVisitor(url);
    const replies = [await browser.signIn({ email, password: PASSWORD })];
    if (giveCode) replies.push(await browser.post('/mfa/verify', { code: nextCode() }));
    const failed = replies.find(({ status }) => status !== 200);
    if (failed) throw new Error(`Signing in gave ${failed.outcome}`);
    return browser;
  }

  const { member } = (await findById(deps, account.id))!;
  return { ...account, member: member!, password: PASSWORD, totpSecret, nextCode, signedIn };
}

export type TestAccount = Awaited<ReturnType<typeof seedAccount>>;
