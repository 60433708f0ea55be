import { DEFAULT_COOKIE_CHOICES, splitName } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { findPublicBrand } from '../branding/find';
import { timeLeft, viewMembership, type SessionReply } from '../sessions/view';
import { CARD_IDLE_MS, type CardActor } from './session';

/** A card's holder has no account, and is shown as an employee whatever their role. */
export async function viewCardSession(deps: Deps, actor: CardActor | null): Promise<SessionReply> {
  if (!actor) return { session: null };
  const { member, session } = actor;
  const now = deps.clock();
  return {
    session: {
      method: 'card',
      account: {
        ...{ id: member.id, email: '', name: member.name, ...splitName(member.name) },
        cookies: DEFAULT_COOKIE_CHOICES,
        createdAt: new Date(member.createdAt).toISOString(),
      },
      role: 'employee',
      pending: null,
      member: await viewMembership(deps, actor, member),
      brand: await findPublicBrand(deps, member.organisationId),
      mfa: { isEnrolled: false, recoveryCodesLeft: 0, hasSavedCodes: true },
      ...timeLeft(session.lastActiveAt + CARD_IDLE_MS - now, session.expiresAt - now),
    },
  };
}
