import type { Settings } from '../../../platform/config/settings';
import { NO_TOKEN } from '../../../platform/mail/oauth';
import { faultOf, type SmtpError } from '../../../platform/mail/smtp-faults';
import { senderAddress, smtpPools } from '../../../platform/mail/smtp-pool';
import { fault, ok, type Finding } from './finding';

/** Some servers scan a message before they acknowledge it. */
const TIMEOUT_MS = 60_000;

function fixFor({ code, command = '', message }: SmtpError, { smtpOAuth }: Settings): string {
  if (message.includes(NO_TOKEN)) {
    return "Check SMTP_OAUTH_TENANT_ID, SMTP_OAUTH_CLIENT_ID and SMTP_OAUTH_CLIENT_SECRET, which is the secret's value and expires.";
  }
  if (code === 'EAUTH') {
    return smtpOAuth
      ? 'Give the app SMTP.SendAsApp with admin consent, and access to the mailbox, which needs SMTP AUTH turned on.'
      : 'Check the user and password in SMTP_URL. Write @ as %40, : as %3A and / as %2F.';
  }
  if (['MAIL FROM', 'RCPT TO', 'DATA'].includes(command)) {
    return 'Set MAIL_FROM to an address that this sign-in may send from, and check its quota.';
  }
  if (/certificate/i.test(message)) {
    return "Use the name on the mail server's certificate. For a private authority, set NODE_EXTRA_CA_CERTS.";
  }
  if (command === 'STARTTLS') {
    return 'Nothing is sent unencrypted to another machine. Turn on STARTTLS there, or use smtps:// and port 465.';
  }
  if (code === 'ETLS' || /SSL|Greeting/.test(message)) {
    return 'Match the scheme to the port: smtps:// for 465, and smtp:// for 587 or 25.';
  }
  return 'Check the host and port in SMTP_URL, and that a firewall lets this machine reach them.';
}

/** It sends a message to the sender's own address, since Exchange judges a sender only once it has one. */
export async function checkMail(settings: Settings): Promise<Finding[]> {
  const { smtpUrl, mailFrom, baseUrl } = settings;
  if (!smtpUrl) return [ok("Mail goes to local mode's mailbox.")];
  const { host } = new URL(smtpUrl);
  const pool = smtpPools(settings, TIMEOUT_MS)(1);
  async function sendTo(address: string) {
    const text = `"cybershield doctor" sent this to check that ${baseUrl} can send mail.`;
    await pool.send({ to: { name: '', address }, subject: 'Mail check', text });
    return address;
  }
  try {
    const sender = senderAddress(settings);
    const recipient = await sendTo(sender).catch((error: SmtpError) => {
      if (error.command !== 'RCPT TO' || faultOf(error) !== 'message') throw error;
      // A no-reply address may have no mailbox, but every domain must have this one.
      return sendTo(sender.replace(/^.*@/, 'postmaster@'));
    });
    return [ok(`${host} accepted a test message from ${mailFrom} to ${recipient}.`)];
  } catch (error) {
    const failure = error as SmtpError;
    return [fault(`${host} cannot be used: ${failure.message.trim()}`, fixFor(failure, settings))];
  } finally {
    pool.close();
  }
}
