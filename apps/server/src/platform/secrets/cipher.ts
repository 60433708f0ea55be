import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';

const ALGORITHM = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** A hash that only the holder of the secret key can make, or test a guess against. */
export const keyedHash = (secretKey: string, purpose: string, text: string): string =>
  createHmac('sha256', secretKey).update(`hash.${purpose}.${text}`).digest('base64url');

/** Encrypts what the database must hold but a backup must not reveal. Each purpose has its own key. */
export function defineCipher<Value>(purpose: string) {
  const keyFrom = (secretKey: string) =>
    createHmac('sha256', secretKey).update(`cipher.${purpose}`).digest();

  return {
    encrypt: (secretKey: string, value: Value): string => {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(ALGORITHM, keyFrom(secretKey), nonce);
      const body = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
    },

    decrypt: (secretKey: string, encrypted: string): Value => {
      const bytes = Buffer.from(encrypted, 'base64url');
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const decipher = createDecipheriv(ALGORITHM, keyFrom(secretKey), nonce);
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      const body = decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES));
      return JSON.parse(Buffer.concat([body, decipher.final()]).toString()) as Value;
    },
  };
}
