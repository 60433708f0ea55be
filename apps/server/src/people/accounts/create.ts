import { randomUUID } from 'node:crypto';
import { DEFAULT_COOKIE_CHOICES, fullName, type Names } from '@cybershield/core';
import { and, eq, notExists } from 'drizzle-orm';
import { precondition } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { members, type Member } from '../members/tables';
import { accounts, credentials, type Account } from './tables';

type Details = Names &
  Pick<Account, 'email'> &
  Partial<
    Pick<
      Account,
      'emailVerified' | 'mustResetPassword' | 'termsVersion' | 'consentedAt' | 'cookies'
    >
  >;

/** It takes about 140 ms, off the event loop. */
export async function hashPassword({ auth }: Deps, password: string): Promise<string> {
  return (await auth.$context).password.hash(password);
}

/** A new account, and the changes that store it provided that its address is still free. */
export function newAccount(
  { database, clock }: Deps,
  details: Details,
  passwordHash: string | null,
): { account: Account; changes: Change[] } {
  const { orm } = database;
  const id = randomUUID();
  const times = { createdAt: new Date(clock()), updatedAt: new Date(clock()) };
  const account: Account = {
    ...{ id, name: fullName(details), image: null, lastSignInAt: null, ...times },
    ...{ emailVerified: false, mustResetPassword: false },
    ...{ termsVersion: null, consentedAt: null, cookies: DEFAULT_COOKIE_CHOICES },
    ...details,
  };
  const sameAddress = orm.select().from(accounts).where(eq(accounts.email, account.email));
  const credential = { id, userId: id, accountId: id, providerId: 'credential', ...times };
  return {
    account,
    changes: [
      precondition(database, notExists(sameAddress)),
      orm.insert(accounts).values(account),
      orm.insert(credentials).values({ ...credential, password: passwordHash }),
    ],
  };
}

export const updateAccount = (
  { database, clock }: Deps,
  id: string,
  fields: Partial<Account>,
): Change =>
  database.orm
    .update(accounts)
    .set({ ...fields, updatedAt: new Date(clock()) })
    .where(eq(accounts.id, id));

/** Whether nobody has shown that the address is theirs, and no organisation has a claim on it. */
export const isUnclaimed = ({ emailVerified, mustResetPassword }: Account): boolean =>
  !emailVerified && !mustResetPassword;

/** Frees the address of an unverified account, along with its password and links. */
export const discardUnverified = ({ database }: Deps, { id }: Account): Change =>
  database.orm.delete(accounts).where(and(eq(accounts.id, id), eq(accounts.emailVerified, false)));

/** Makes an account an active member. Follow it with `seatsSuffice` where it takes a seat. */
export const newMembership = (
  { database, clock }: Deps,
  { id: accountId, name, email, firstName, lastName }: Account,
  place: Pick<Member, 'organisationId' | 'role'>,
): Change =>
  database.orm.insert(members).values({
    ...{ id: randomUUID(), status: 'active', createdAt: clock(), ...place },
    ...{ accountId, name, email, givenName: firstName, familyName: lastName },
  });
