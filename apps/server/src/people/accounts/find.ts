import type { Role } from '@cybershield/core';
import { and, eq, type SQL } from 'drizzle-orm';
import type { AuditSubject } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { members, type Member } from '../members/tables';
import { accounts, credentials, type Account } from './tables';

/** An account with its one active membership, if it has one. */
export interface AccountWithMember {
  account: Account;
  member: Member | null;
}

export const isMembership = and(eq(members.accountId, accounts.id), eq(members.status, 'active'));

function findWhere({ database }: Deps, condition: SQL) {
  return database.orm
    .select({ account: accounts, member: members, passwordHash: credentials.password })
    .from(accounts)
    .leftJoin(members, isMembership)
    .leftJoin(credentials, eq(credentials.userId, accounts.id))
    .where(condition)
    .get();
}

export const findByEmail = (deps: Deps, email: string) =>
  findWhere(deps, eq(accounts.email, email));
export const findById = (deps: Deps, id: string) => findWhere(deps, eq(accounts.id, id));

export const roleOf = ({ member }: AccountWithMember): Role => member?.role ?? 'user';

/** How the audit log names an account. */
export const aboutAccount = ({ account, member }: AccountWithMember): AuditSubject => ({
  organisationId: member?.organisationId ?? null,
  subjectId: account.id,
  email: account.email,
});

/** How it names whoever an address was typed for, who may have no account. */
export const aboutEmail = (email: string, user: AccountWithMember | undefined): AuditSubject =>
  user ? aboutAccount(user) : { organisationId: null, subjectId: '', email };
