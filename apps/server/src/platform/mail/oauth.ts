import { MINUTE_MS } from '@cybershield/core';
import { z } from 'zod';
import type { MailSettings } from '../config/mail-settings';

type Client = NonNullable<MailSettings['smtpOAuth']>;

const SCOPE = 'https://outlook.office365.com/.default';
const TIMEOUT_MS = 10_000;
const RENEW_EARLY_MS = 5 * MINUTE_MS;
export const NO_TOKEN = 'Microsoft gave no access token';

const answerSchema = z.object({
  access_token: z.string().optional(),
  expires_in: z.coerce.number().default(0),
  error_description: z.string().optional(),
});

async function requestToken({ tokenUrl, clientId, clientSecret }: Client) {
  const reply = await fetch(tokenUrl, {
    method: 'POST',
    body: new URLSearchParams({
      grant_type: 'client_credentials',
      client_id: clientId,
      client_secret: clientSecret,
      scope: SCOPE,
    }),
    // A redirect would carry the secret elsewhere.
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = answerSchema.parse(await reply.json());
  if (!answer.access_token) throw new Error(answer.error_description ?? `HTTP ${reply.status}`);
  return { token: answer.access_token, lastsMs: answer.expires_in * 1000 };
}

/** Exchange Online's access token, by the client-credentials grant. All connections share one. */
export function createTokenCache(client: Client) {
  let cached: { token: Promise<string>; renewAt: number } | undefined;

  async function renew(): Promise<string> {
    try {
      const { token, lastsMs } = await requestToken(client);
      if (cached) cached.renewAt = Date.now() + lastsMs - RENEW_EARLY_MS;
      return token;
    } catch (error) {
      cached = undefined;
      const { message } = ((error as Error).cause ?? error) as Error;
      throw new Error(`${NO_TOKEN}: ${message}`, { cause: error });
    }
  }

  return {
    get(): Promise<string> {
      if (!cached || cached.renewAt <= Date.now()) cached = { token: renew(), renewAt: Infinity };
      return cached.token;
    },
    forget: () => void (cached = undefined),
  };
}
export type TokenCache = ReturnType<typeof createTokenCache>;
