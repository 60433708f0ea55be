import { viewModule } from '@cybershield/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCatalogue } from '../../../../apps/server/test/support/api';
import { cardsOf } from './cards';
import { afterAnswer, afterShuffle, startRound } from './round';

const { courses, illustrations } = readCatalogue();

test.each(courses.flatMap(({ modules }) => modules))(
  '$id makes a deck with no empty card',
  (module) => {
    const cards = cardsOf(viewModule(module, illustrations));
    expect(cards.length).toBeGreaterThanOrEqual(4);
    for (const card of cards) {
      expect(card.illustration).toBeDefined();
      expect('item' in card ? card.item.body : card.question.options).not.toEqual([]);
    }
  },
);

test('a round ends only when each card has been known once, however it is played', () => {
  const moves = fc.array(fc.constantFrom('knew', 'missed', 'shuffle'), { maxLength: 30 });
  const dice = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
  const deck = [1, 2, 3, 4, 5, 6];
  fc.assert(
    fc.property(moves, dice, (played, roll) => {
      let round = startRound(deck);
      const known: number[] = [];
      const missed = new Set<number>();
      for (const move of played) {
        const top = round.left[0];
        if (top === undefined) break;
        if (move === 'knew') known.push(top);
        if (move === 'missed') missed.add(top);
        round =
          move === 'shuffle'
            ? afterShuffle(round, () => roll)
            : afterAnswer(round, move === 'knew');
        if (round.left.length > 1) expect(round.left[0]).not.toBe(top);
      }
      expect([...known, ...round.left].sort()).toEqual(deck);
      expect(round.missed).toEqual([...missed]);
    }),
    { seed: 8 },
  );
});
