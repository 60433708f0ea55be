import { createHmac, timingSafeEqual } from 'node:crypto';

/**
 * Signs data that a browser holds for us. It can be read but not altered, and a seal made for one
 * purpose opens for no other. A plain HMAC, because a JWT library costs a third of the answer rate.
 */
export function defineSeal<Payload>(purpose: string) {
  const signature = (secretKey: string, body: string) =>
    createHmac('sha256', secretKey).update(`${purpose}.${body}`).digest('base64url');

  return {
    seal: (secretKey: string, payload: Payload): string => {
      const body = Buffer.from(JSON.stringify(payload)).toString('base64url');
      return `${body}.${signature(secretKey, body)}`;
    },

    open: (secretKey: string, sealed: string): Payload | null => {
      const [body = ''] = sealed.split('.', 1);
      const given = Buffer.from(sealed.slice(body.length + 1));
      const expected = Buffer.from(signature(secretKey, body));
      if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
      return JSON.parse(Buffer.from(body, 'base64url').toString()) as Payload;
    },
  };
}
