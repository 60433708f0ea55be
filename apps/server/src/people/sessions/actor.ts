import { pendingStep, type Role, type SignInStep } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { isMembership, roleOf, type AccountWithMember } from '../accounts/find';
import { accounts } from '../accounts/tables';
import type { Author } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import type { RequestContext } from '../../platform/http/context';
import { members } from '../members/tables';
import { mfaFactors, type Factor } from '../mfa/tables';
import { readOperator } from '../operator/operations';
import { entitlementOf, type Entitlement } from '../organisations/entitlement';
import { isIdle } from './idle';
import { sessions, type Session } from './tables';

/** The caller behind a session cookie. It is read afresh for each request, role and all. */
export interface SessionActor extends Author, AccountWithMember {
  kind: 'account';
  id: string;
  role: Role;
  session: Session;
  factor: Factor | null;
  entitlement: Entitlement;
  pending: SignInStep | null;
}

export const visitorOf = (c: RequestContext): Author => ({
  kind: 'visitor',
  id: null,
  address: c.get('address'),
  userAgent: c.req.header('User-Agent')?.slice(0, 300),
});

export async function readActor(
  deps: Deps,
  visitor: Author,
  token: string,
): Promise<SessionActor | null> {
  const found = await deps.database.orm
    .select({
      session: sessions,
      account: accounts,
      member: members,
      factor: mfaFactors,
      entitlement: entitlementOf(members.organisationId).mapWith(
        (json: string) => JSON.parse(json) as Entitlement,
      ),
    })
    .from(sessions)
    .innerJoin(accounts, eq(accounts.id, sessions.userId))
    .leftJoin(members, isMembership)
    .leftJoin(mfaFactors, eq(mfaFactors.accountId, accounts.id))
    .where(eq(sessions.token, token))
    .get();
  if (!found || isIdle(deps, found.session.lastActiveAt)) return null;

  const { account, session, factor } = found;
  const role = roleOf(found);
  const pending = pendingStep({
    role,
    isEnrolled: factor !== null,
    hasGivenCode: session.factorId === factor?.id,
    hasConsented: account.termsVersion === (await readOperator(deps)).termsVersion,
    mustResetPassword: account.mustResetPassword,
  });
  return { ...visitor, ...found, kind: 'account', id: account.id, role, pending };
}

/** Null when there is no cookie, or its session has ended. */
export async function sessionActor(c: RequestContext, deps: Deps): Promise<SessionActor | null> {
  const cookie = c.req.header('Cookie');
  const found = cookie && (await deps.auth.api.getSession({ headers: new Headers({ cookie }) }));
  return found ? readActor(deps, visitorOf(c), found.session.token) : null;
}
