import { z } from 'zod';

/** It has neither of any two characters that are mistaken in print, such as 0 and O, or 5 and S. */
export const CARD_ALPHABET = '3479ACDEFHJKMNPRTWXY';
export const CARD_CODE_LENGTH = 12;
export const CARD_BACKUP_LENGTH = 8;

const PIN_FORMAT = 'Enter 6 digits.';

/** Case, spaces and every kind of dash are forgiven. */
const typed = (text: string) => text.replace(/[\s\p{Pd}]/gu, '').toUpperCase();

const ofLength = (lengths: number[], message: string) =>
  z
    .string()
    .max(100, message)
    .overwrite(typed)
    .refine((code) => lengths.includes(code.length), message);

/** The code on a sign-in card, alone or with its backup code after it. */
export const cardCodeSchema = ofLength(
  [CARD_CODE_LENGTH, CARD_CODE_LENGTH + CARD_BACKUP_LENGTH],
  `Enter the ${CARD_CODE_LENGTH} letters and numbers from your card.`,
);

export const backupCodeSchema = ofLength(
  [CARD_BACKUP_LENGTH],
  `Enter the ${CARD_BACKUP_LENGTH} letters and numbers after “Backup code”.`,
);

export const pinSchema = z.string().regex(/^\d{6}$/, PIN_FORMAT);

const RUNS = ['012345678901234', '987654321098765', '1357902468', '2468013579'];
/** Lines and shapes on a keypad, and others that people often choose. */
const FAVOURITES =
  `147258 258369 147852 159753 159357 789456 456123 741852 852456 963852 753951 147369
  123654 123789 123698 102030 246810 123412 123450 112358 314159 142536 124578`.split(/\s+/);

function isObvious(pin: string): boolean {
  const backwards = [...pin].reverse().join('');
  return (
    new Set(pin).size < 3 ||
    /^(...)\1$|^(.)\2(.)\3(.)\4$/.test(pin) ||
    pin === backwards ||
    RUNS.some((run) => run.includes(pin)) ||
    FAVOURITES.includes(pin)
  );
}

export const newPinSchema = pinSchema.refine(
  (pin) => !isObvious(pin),
  'That PIN is too easy to guess. Avoid runs such as 123456, and repeats such as 112233.',
);
