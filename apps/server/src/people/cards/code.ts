import { randomInt } from 'node:crypto';
import { CARD_ALPHABET, CARD_BACKUP_LENGTH, CARD_CODE_LENGTH } from '@cybershield/core';
import type { Deps } from '../../platform/deps';
import { keyedHash } from '../../platform/secrets/cipher';

/** The code that is typed (52 bits), then the backup code. The QR code holds both (86 bits). */
export const newFullCode = (): string =>
  Array.from({ length: CARD_CODE_LENGTH + CARD_BACKUP_LENGTH }, () =>
    CARD_ALPHABET.charAt(randomInt(CARD_ALPHABET.length)),
  ).join('');

export const hashesOf = ({ settings }: Deps, code: string) => ({
  codeHash: keyedHash(settings.secretKey, 'card-code', code.slice(0, CARD_CODE_LENGTH)),
  fullCodeHash: keyedHash(settings.secretKey, 'card-full-code', code),
});

export const hashPin = ({ settings }: Deps, cardId: string, pin: string): string =>
  keyedHash(settings.secretKey, 'card-pin', `${cardId}.${pin}`);
