import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import { betterAuth } from 'better-auth/minimal';
import type { Database } from '../../platform/db/database';
import { sessions } from '../sessions/tables';
import { accounts, credentials, verifications } from './tables';

/** However busy a session is, it ends after this. */
const SESSION_SECONDS = 12 * 3600;
const OUR_TEXT = { type: 'string', input: false } as const;

/**
 * better-auth checks passwords and keeps the signed session cookie. None of its routes is mounted,
 * so it takes no field from a browser. Changes to an account are ours, because each must share one
 * commit with its mail and audit event.
 */
export function createAuth(
  { orm }: Database,
  { baseUrl, secretKey }: { baseUrl: string; secretKey: string },
) {
  const secure = baseUrl.startsWith('https:');
  return betterAuth({
    baseURL: baseUrl,
    secret: secretKey,
    database: drizzleAdapter(orm, {
      provider: 'sqlite',
      schema: {
        user: accounts,
        session: sessions,
        account: credentials,
        verification: verifications,
      },
    }),
    user: { additionalFields: { firstName: OUR_TEXT, lastName: OUR_TEXT } },
    emailAndPassword: { enabled: true, disableSignUp: true, requireEmailVerification: true },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { disabled: true },
    advanced: {
      // "__Host-" is stricter than its own prefix: a neighbouring subdomain cannot set the cookie.
      useSecureCookies: false,
      cookiePrefix: secure ? '__Host-cybershield' : 'cybershield',
      defaultCookieAttributes: { secure },
      ipAddress: { disableIpTracking: true },
    },
  });
}

declare module '../../platform/deps' {
  interface Deps {
    auth: ReturnType<typeof createAuth>;
  }
}
