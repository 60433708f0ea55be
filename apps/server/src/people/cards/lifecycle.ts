import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Change } from '../../platform/db/writer';
import type { Deps } from '../../platform/deps';
import type { Member } from '../members/tables';
import { cardSessions, signInCards } from './tables';

/** Signs these members' cards out, which ends their learner tokens too. The cards stay. */
export function endCardSessions({ database: { orm } }: Deps, memberIds: string[]): Change {
  const theirs = orm
    .select({ id: signInCards.id })
    .from(signInCards)
    .where(inArray(signInCards.memberId, memberIds));
  return orm.delete(cardSessions).where(inArray(cardSessions.cardId, theirs));
}

/**
 * The changes that leave a merged person with the card that they last used. The duplicate's never
 * moves to someone who has an account, nor from a leaver to a current member.
 */
export function mergeCards(deps: Deps, kept: Member, duplicate: Member): Change[] {
  const { orm } = deps.database;
  const issued = orm
    .update(signInCards)
    .set({ issuedBy: kept.id })
    .where(eq(signInCards.issuedBy, duplicate.id));
  const wouldRevive = duplicate.status === 'deactivated' && kept.status !== 'deactivated';
  if (kept.accountId || wouldRevive) return [issued];

  const cardOf = (field: 'id' | 'last_used_at', { id }: Member) =>
    sql`(select ${sql.raw(field)} from sign_in_cards as other where other.member_id = ${id})`;
  const isStaler = sql`coalesce(${signInCards.lastUsedAt}, 0) < ${cardOf('last_used_at', duplicate)}`;
  return [
    issued,
    endCardSessions(deps, [duplicate.id]),
    orm.delete(signInCards).where(and(eq(signInCards.memberId, kept.id), isStaler)),
    orm
      .update(signInCards)
      .set({ memberId: kept.id })
      .where(and(eq(signInCards.memberId, duplicate.id), isNull(cardOf('id', kept)))),
  ];
}
