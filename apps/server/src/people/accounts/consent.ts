import type { CookieChoices } from '@cybershield/core';
import { auditEvent } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { readOperator } from '../operator/operations';
import type { SessionActor } from '../sessions/actor';
import { updateAccount } from './create';
import { aboutAccount } from './find';

/** What an account records when its owner accepts today's terms and privacy policy. */
export async function acceptedTerms(deps: Deps) {
  return { termsVersion: (await readOperator(deps)).termsVersion, consentedAt: deps.clock() };
}

export async function giveConsent(deps: Deps, actor: SessionActor, chosen?: CookieChoices) {
  const accepted = await acceptedTerms(deps);
  const cookies = chosen ?? actor.account.cookies;
  const details = { termsVersion: accepted.termsVersion, cookies };
  await deps.database.write([
    updateAccount(deps, actor.id, { ...accepted, cookies }),
    auditEvent(deps, actor, { type: 'consent.given', ...aboutAccount(actor), details }),
  ]);
}

export function chooseCookies(deps: Deps, actor: SessionActor, cookies: CookieChoices) {
  const event = { type: 'consent.changed', ...aboutAccount(actor), details: { cookies } };
  return deps.database.write([
    updateAccount(deps, actor.id, { cookies }),
    auditEvent(deps, actor, event),
  ]);
}
