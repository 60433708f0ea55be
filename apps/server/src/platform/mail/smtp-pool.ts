import { createTransport, type SendMailOptions } from 'nodemailer';
import addressParser from 'nodemailer/lib/addressparser';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import type { XOAuth2ProvisionCallback } from 'nodemailer/lib/xoauth2';
import { isLoopback } from '../config/loopback';
import type { MailSettings } from '../config/mail-settings';
import { createTokenCache, type TokenCache } from './oauth';
import type { SmtpError } from './smtp-faults';

const CONNECT_MS = 20_000;
/** Shorter than the pause after a sender's fault, so that the next try signs in afresh. */
const IDLE_MS = 30_000;

export const senderAddress = ({ mailFrom }: MailSettings): string =>
  addressParser(mailFrom, { flatten: true })[0]?.address ?? mailFrom;

function oauthSignIn(user: string, tokens: TokenCache) {
  const provisionCallback: XOAuth2ProvisionCallback = (_user, isRefused, done) => {
    if (isRefused) tokens.forget();
    tokens.get().then((token) => done(null, token), done);
  };
  return { type: 'OAuth2', user, provisionCallback } as const;
}

/** Opens pools of connections to the mail server. `timeoutMs` is for the whole of one message. */
export function smtpPools(settings: MailSettings, timeoutMs: number) {
  const given = parseConnectionUrl(settings.smtpUrl);
  const tokens = settings.smtpOAuth && createTokenCache(settings.smtpOAuth);
  const auth = tokens
    ? oauthSignIn(given.auth?.user || senderAddress(settings), tokens)
    : given.auth;
  // Mail holds links that open accounts. A relay may be excused TLS, but never one that gets a secret.
  const mayBePlain = isLoopback(given.host) || (given.requireTLS === false && !auth);

  return (maxConnections: number) => {
    const transport = createTransport({
      ...given,
      ...{ auth, requireTLS: !mayBePlain || given.requireTLS === true },
      ...{ pool: true, maxConnections, maxRequeues: 1, idleTimeout: IDLE_MS },
      connectionTimeout: CONNECT_MS,
      greetingTimeout: CONNECT_MS,
      socketTimeout: timeoutMs,
    });
    return {
      async send(message: SendMailOptions): Promise<void> {
        const signal = AbortSignal.timeout(timeoutMs);
        const headers = { 'Auto-Submitted': 'auto-generated' };
        try {
          await transport.sendMail({ from: settings.mailFrom, ...message, headers, signal });
        } catch (error) {
          if ((error as SmtpError).code === 'EAUTH') tokens?.forget();
          if (!signal.aborted) throw error;
          throw new Error(`The mail server took over ${timeoutMs / 1000} seconds.`, {
            cause: error,
          });
        }
      },
      close: () => transport.close(),
    };
  };
}
