import { createHmac, createPrivateKey, createPublicKey, sign } from 'node:crypto';
import { decodeJwt, decodeProtectedHeader, type JWK } from 'jose';
import { newKey } from '../../sandbox/lms/keys';

export interface Tampering {
  /** These replace the token's own, and `undefined` removes one. */
  claims?: Record<string, unknown>;
  header?: Record<string, unknown>;
  /** `stranger` is an RSA key that the LMS has not published, under the LMS's `kid`. */
  signing?: 'stranger' | 'none' | 'HS256';
}

let strangerKey: Promise<JWK> | undefined;
const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');

/** Signs by hand, because jose refuses to make most of these. */
export async function tamperWith(token: string, own: JWK, { claims, header, signing }: Tampering) {
  const alg = signing === 'none' || signing === 'HS256' ? signing : 'RS256';
  const content = [
    encode({ ...decodeProtectedHeader(token), alg, ...header }),
    encode({ ...decodeJwt(token), ...claims }),
  ].join('.');
  if (alg === 'none') return `${content}.`;

  const jwk = signing === 'stranger' ? await (strangerKey ??= newKey()) : own;
  const key = createPrivateKey({ key: jwk, format: 'jwk' });
  // A verifier that lets the token choose its algorithm would take the public key as the secret.
  const secret = createPublicKey(key).export({ type: 'spki', format: 'pem' });
  const signature =
    alg === 'HS256'
      ? createHmac('sha256', secret).update(content).digest()
      : sign('sha256', Buffer.from(content), key);
  return `${content}.${signature.toString('base64url')}`;
}
