import type { Role, SignInStep } from '@cybershield/core';
import { whileEntitled } from '../access/guards';
import type { Author } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { ApiError, type ErrorCode } from '../../platform/http/api-error';
import type { RequestContext } from '../../platform/http/context';
import { isFromElsewhere } from '../../platform/http/cors';
import type { Access } from '../../platform/http/route';
import type { Member } from '../members/tables';
import { sessionActor, visitorOf, type SessionActor } from './actor';
import { noteActivity } from './idle';

export interface MemberActor extends SessionActor {
  member: Member;
  organisationId: string;
}

const MFA = 'Multi-factor authentication required. Please complete your login process.';
const UNFINISHED: Record<SignInStep, [ErrorCode, string]> = {
  'verify-mfa': ['MFA_REQUIRED', MFA],
  'enrol-mfa': ['MFA_REQUIRED', MFA],
  consent: [
    'CONSENT_REQUIRED',
    'You must accept the Terms of Service and Privacy Policy to continue',
  ],
  'reset-password': ['PASSWORD_RESET_REQUIRED', 'Password Reset Required: choose your own first.'],
};

const onlyReads = (c: RequestContext) => ['GET', 'HEAD'].includes(c.req.method);

/** A browser sends our cookie whichever page asks, so a change must come from one of ours. */
function requireOwnPage(c: RequestContext, { settings }: Deps): void {
  if (onlyReads(c) || !isFromElsewhere(c, settings.baseUrl)) return;
  throw new ApiError('CROSS_SITE_REQUEST', `This must be sent from a page on ${settings.baseUrl}.`);
}

/** Anyone on one of our own pages, signed in or not. */
export const visitor: Access<Author> = {
  scheme: null,
  usesCookie: true,
  admit(c, deps) {
    requireOwnPage(c, deps);
    return visitorOf(c);
  },
};

/** A session that has reached one of these steps of signing in, where null is the end of them. */
export const atStep = (...steps: (SignInStep | null)[]): Access<SessionActor> => ({
  scheme: 'session',
  usesCookie: true,
  async admit(c, deps) {
    const actor = await sessionActor(c, deps);
    if (!actor) throw new ApiError('SIGN_IN_REQUIRED', 'Please log in to continue.');
    requireOwnPage(c, deps);
    if (!steps.includes(actor.pending)) {
      if (actor.pending) throw new ApiError(...UNFINISHED[actor.pending]);
      throw new ApiError('PERMISSION_DENIED', 'This session has no need of that step.');
    }
    // Polling sends this header, so that an open dashboard does not keep its session for ever.
    if (c.req.header('X-Background')) return actor;
    const { session } = actor;
    const lastActiveAt = await noteActivity(deps, session.id, session.lastActiveAt);
    return { ...actor, session: { ...session, lastActiveAt } };
  },
});

export const signedIn = atStep(null);

export const permissionDenied = () =>
  new ApiError('PERMISSION_DENIED', 'You do not have permission to perform this action.');

/**
 * A member with one of these roles, even while their organisation's subscription has lapsed.
 * A viewer is refused every change, even by a route that lists them.
 */
export const withRole = (...roles: Exclude<Role, 'user'>[]): Access<MemberActor> => ({
  ...signedIn,
  async admit(c, deps) {
    const { member, ...actor } = await signedIn.admit(c, deps);
    if (member?.role === 'viewer' && !onlyReads(c)) {
      throw new ApiError('PERMISSION_DENIED', 'This account is read-only. Ask an admin.');
    }
    if (member && roles.includes(member.role)) {
      return { ...actor, member, organisationId: member.organisationId };
    }
    throw permissionDenied();
  },
});

/** Also finds the thing that a path parameter names, before the body is read. */
export const owning = <Actor, Owned>(
  access: Access<Actor>,
  param: string,
  requireOwn: (deps: Deps, actor: Actor, id: string) => Promise<Owned>,
): Access<Actor & { owned: Owned }> => ({
  ...access,
  async admit(c, deps) {
    const actor = await access.admit(c, deps);
    return { ...actor, owned: await requireOwn(deps, actor, c.req.param(param) ?? '') };
  },
});

/** A member with one of these roles, whose organisation has not lapsed. */
export const entitled = (...roles: Parameters<typeof withRole>) =>
  whileEntitled(withRole(...roles));
