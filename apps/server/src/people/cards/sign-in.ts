import { cardCodeSchema, consentSchema, newPinSchema, pinSchema } from '@cybershield/core';
import { and, eq, exists, ne, sql } from 'drizzle-orm';
import { z } from 'zod';
import { auditEvent, type Author } from '../../platform/audit/record';
import { precondition, retryOnConflict } from '../../platform/db/preconditions';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { defineLimit } from '../../platform/limits/limit';
import { acceptedTerms } from '../accounts/consent';
import { aboutMember } from '../members/find';
import { members, type Member } from '../members/tables';
import { hashPin } from './code';
import { requireCard } from './find';
import { newCardSession } from './session';
import { signInCards, type Card } from './tables';

// Both count against one card, and only once its code has been given. So they stop no colleague,
// and someone elsewhere with a photo of the card does not use up its holder's tries.
const WRONG_PINS = [
  defineLimit({ name: 'card-pin', minutes: 15, each: 5, perPerson: 15 }),
  defineLimit({ name: 'card-pin-daily', minutes: 24 * 60, each: 15, perPerson: 45 }),
];

export const cardSignInSchema = z.object({
  code: cardCodeSchema,
  pin: pinSchema.meta({ description: 'At first use, this becomes the PIN.' }),
  consent: consentSchema.omit({ cookies: true }).optional(),
});

export const cardFactsSchema = z.object({
  name: z.string(),
  hasPin: z.boolean(),
  needsConsent: z.boolean(),
});

/** What the sign-in page must ask of this card's holder. */
export async function inspectCard(deps: Deps, visitor: Author, code: string) {
  const { card, member } = await requireCard(deps, visitor, code);
  const needsConsent = card.termsVersion !== (await acceptedTerms(deps)).termsVersion;
  return { name: member.name, hasPin: card.pinHash !== null, needsConsent };
}

function lockedOut(error: unknown): never {
  if (!(error instanceof ApiError) || !error.retryAfterSeconds) throw error;
  const minutes = Math.ceil(error.retryAfterSeconds / 60);
  const wait =
    minutes > 90 ? `${Math.ceil(minutes / 60)} hours` : `${Math.max(minutes, 2)} minutes`;
  const message = `Too many wrong PINs. Try again in ${wait}, or ask your manager for a new card.`;
  throw new ApiError(error.code, message, error.retryAfterSeconds);
}

/** Throws unless this is the card's PIN. The changes forgive the slips before it. */
async function checkPin(deps: Deps, visitor: Author, card: Card, member: Member, pin: string) {
  const about = aboutMember(member);
  const forgiven: Change[] = [];
  for (const limit of WRONG_PINS) {
    forgiven.push(...(await limit.take(deps, visitor, card.id, about).catch(lockedOut)).forgive());
  }
  if (hashPin(deps, card.id, pin) === card.pinHash) return forgiven;
  const details = { via: 'card', reason: 'PIN_INCORRECT' };
  await deps.database.write([
    auditEvent(deps, visitor, { type: 'sign-in.failed', ...about, details }),
  ]);
  const fix = 'If you have forgotten it, ask your manager for a new card.';
  throw new ApiError('PIN_INCORRECT', `That PIN is wrong. ${fix}`);
}

function requireGoodPin(pin: string): void {
  const fault = newPinSchema.safeParse(pin).error?.issues[0];
  if (fault) throw new ApiError('PIN_TOO_EASY', fault.message);
}

/** A change that conflicts if the card has been replaced, claimed or stopped since it was read. */
function stillWorks({ database }: Deps, { id, memberId, pinHash }: Card): Change {
  const asRead = database.orm
    .select()
    .from(signInCards)
    .innerJoin(members, eq(members.id, signInCards.memberId))
    .where(
      and(
        eq(signInCards.id, id),
        eq(members.id, memberId),
        ne(members.status, 'deactivated'),
        sql`${signInCards.pinHash} is ${pinHash}`,
      ),
    );
  return precondition(database, exists(asRead));
}

/** Returns the new session's token. */
export function signInByCard(deps: Deps, visitor: Author, form: z.infer<typeof cardSignInSchema>) {
  const { orm, write } = deps.database;
  return retryOnConflict(async () => {
    const { card, member } = await requireCard(deps, visitor, form.code);
    const terms = await acceptedTerms(deps);
    const consents = card.termsVersion !== terms.termsVersion;
    if (consents && !form.consent) {
      const message = 'You must accept the Terms of Service and Privacy Policy to continue';
      throw new ApiError('CONSENT_REQUIRED', message);
    }
    const isFirstUse = card.pinHash === null;
    if (isFirstUse) requireGoodPin(form.pin);
    const forgiven = isFirstUse ? [] : await checkPin(deps, visitor, card, member, form.pin);

    const now = deps.clock();
    const author = { ...visitor, kind: 'learner', id: member.id } as const;
    const event = (type: string, details = {}) =>
      auditEvent(deps, author, { type, ...aboutMember(member), details });
    const session = newCardSession(deps, card.id);
    await write([
      stillWorks(deps, card),
      orm
        .update(signInCards)
        .set({
          lastUsedAt: now,
          ...(isFirstUse && { firstUsedAt: now, pinHash: hashPin(deps, card.id, form.pin) }),
          ...(consents && terms),
        })
        .where(eq(signInCards.id, card.id)),
      ...session.changes,
      ...forgiven,
      ...(isFirstUse ? [event('card.pin-chosen')] : []),
      ...(consents ? [event('consent.given', { termsVersion: terms.termsVersion })] : []),
      event('sign-in.succeeded', { via: 'card' }),
    ]);
    return session.token;
  });
}
