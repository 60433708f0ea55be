import { MINUTE_MS } from '@cybershield/core';
import type { Settings } from '../config/settings';
import { MAIL_CONNECTIONS, type MailPriority } from '../outbox/lanes';
import { RetryableFailure, PermanentFailure } from '../outbox/delivery-errors';
import { LOGO_SOURCE } from './layout';
import { faultOf, type SmtpError } from './smtp-faults';
import { senderAddress, smtpPools } from './smtp-pool';

export interface Mail {
  to: { name: string; address: string };
  subject: string;
  html: string;
  text: string;
  /** In place of the name in MAIL_FROM. The address stays, since only that one may be sent from. */
  fromName?: string;
  /** A PNG in base64, for `LOGO_SOURCE`. */
  logo?: string;
}

export interface Mailer {
  /** `id` is the same on each try, so that a receiver can discard a repeat. */
  send(id: string, mail: Mail, priority: MailPriority): Promise<void>;
  close?(): void;
}

/** Giving up on a slow acknowledgement sends a duplicate, so this is most of the outbox's lease. */
const TIMEOUT_MS = 4 * MINUTE_MS;

/** How long all mail of a priority waits. Exchange throttles a sender that keeps being refused. */
const PAUSE_MS = {
  connection: { account: 10_000, bulk: 10_000 },
  sender: { account: MINUTE_MS, bulk: 5 * MINUTE_MS },
};

function asFailure(error: SmtpError, priority: MailPriority): Error {
  const fault = faultOf(error);
  if (fault === 'message') return new PermanentFailure(error.message);
  return fault === 'unknown'
    ? error
    : new RetryableFailure(error.message, PAUSE_MS[fault][priority]);
}

export function smtpMailer(settings: Settings): Mailer {
  const openPool = smtpPools(settings, TIMEOUT_MS);
  const pools = {
    account: openPool(MAIL_CONNECTIONS.account),
    bulk: openPool(MAIL_CONNECTIONS.bulk),
  };
  const { hostname } = new URL(settings.baseUrl);
  const address = senderAddress(settings);
  const attachment = { filename: 'logo.png', cid: LOGO_SOURCE.slice(4), encoding: 'base64' };
  return {
    async send(id, { fromName, logo, ...mail }, priority) {
      try {
        await pools[priority].send({
          ...mail,
          ...(fromName && { from: { name: fromName, address } }),
          attachments: logo ? [{ ...attachment, content: logo }] : [],
          messageId: `<${id}@${hostname}>`,
        });
      } catch (error) {
        throw asFailure(error as SmtpError, priority);
      }
    },
    close: () => Object.values(pools).forEach((pool) => pool.close()),
  };
}
