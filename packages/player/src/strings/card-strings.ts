/** The strings of pages and cards, which load with them. */
export const CARD_STRINGS = {
  tip: 'Tip',
  warning: 'Watch out',
  cardsFlipped: '{done} of {total} flipped',
  flipCard: 'Flip card',
  flipBack: 'Flip back',
  flipped: 'Flipped',
  gateCards: 'You must flip all cards before continuing.',
};
