import { CARD_CODE_LENGTH } from '@cybershield/core';
import { and, eq, ne } from 'drizzle-orm';
import type { Author } from '../../platform/audit/record';
import type { Deps } from '../../platform/deps';
import { ApiError } from '../../platform/http/api-error';
import { defineLimit } from '../../platform/limits/limit';
import { networkOf } from '../../platform/limits/network';
import { members } from '../members/tables';
import { hashesOf } from './code';
import { signInCards } from './tables';

/** A guesser names no person, so the count is kept under their network's address. */
const wrongCodes = defineLimit({ name: 'card-code', minutes: 15, perPerson: 30 });

const unknownCard = () =>
  new ApiError(
    'CARD_INVALID',
    'That card does not work. Check the code. If it is right, the card has been replaced or cancelled, so ask your manager.',
  );

async function countGuess(deps: Deps, visitor: Author) {
  const nobody = { organisationId: null, subjectId: '' };
  try {
    return await wrongCodes.take(deps, visitor, networkOf(visitor.address ?? ''), nobody);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'RATE_LIMITED') throw error;
    const fix = 'Scan your card, or add the backup code from the bottom of it.';
    throw new ApiError('CARD_BACKUP_REQUIRED', `Too many wrong codes have been typed here. ${fix}`);
  }
}

/**
 * The working card with this code. Past an address's limit no short code is answered, right or wrong.
 * A full code cannot be guessed and is never counted, so a guesser shuts out nobody who holds a card.
 */
export async function requireCard(deps: Deps, visitor: Author, code: string) {
  const { orm, write } = deps.database;
  const guess = code.length === CARD_CODE_LENGTH ? await countGuess(deps, visitor) : null;
  const { codeHash, fullCodeHash } = hashesOf(deps, code);
  const found = await orm
    .select({ card: signInCards, member: members })
    .from(signInCards)
    .innerJoin(members, eq(members.id, signInCards.memberId))
    .where(
      and(
        eq(signInCards.codeHash, codeHash),
        guess ? undefined : eq(signInCards.fullCodeHash, fullCodeHash),
        ne(members.status, 'deactivated'),
      ),
    )
    .get();
  if (!found) throw unknownCard();
  if (guess) await write(guess.refund());
  return found;
}
