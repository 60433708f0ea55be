import { createHash, randomBytes } from 'node:crypto';

export const newSecret = (): string => randomBytes(32).toString('base64url');

/** Enough for a secret that is random. One that could be guessed needs `keyedHash`. */
export const hashSecret = (secret: string): string =>
  createHash('sha256').update(secret).digest('hex');
