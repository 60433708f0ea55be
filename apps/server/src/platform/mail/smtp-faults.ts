export interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/**
 * - `connection`: the server cannot be reached, or has closed the connection.
 * - `sender`: it would refuse any message from us just now.
 * - `message`: it will never take this one.
 * - `unknown`: this one may go later, and says nothing of the others.
 */
export type SmtpFault = 'connection' | 'sender' | 'message' | 'unknown';

/** Exchange's quotas, throttles and send-as refusals, Gmail's daily limit, and RFC 3463's bad sender. */
const SENDER_STATUS = /^(5\.(1\.[78]|1\.90|2\.25\d|4\.5|7\.0|7\.57|7\.60|7\.[67]\d\d)|4\.3\.2)$/;
/** After a recipient these are about their mailbox. After the message, Exchange means the sender's. */
const MAILBOX_STATUS = /^5\.2\.[02]$/;
const SENDER_WORDS =
  /sender|from address|client host|banned|blocked using|relay(ing)? (access )?(denied|not|prohibited)|unable to relay|authenticat|not verified|throttl|rate limit|(daily|hourly|sending) (\w+ )?(limit|quota)/i;
/** A bad or closed address, or a message that is too large or malformed. */
const MESSAGE_STATUS = /^5\.(1\.\d+|2\.[13]|3\.4|6\.\d+)$/;

/** Whose fault a failure is. A 5xx alone does not say: servers give one for a sender's quota too. */
export function faultOf({ code, command, response = '', responseCode }: SmtpError): SmtpFault {
  // Nodemailer would not put the address in a command.
  if (code === 'EENVELOPE' && command === 'API') return 'message';
  if (code === 'EAUTH') return 'sender';
  if (!responseCode || responseCode === 421) return 'connection';
  if (command !== 'RCPT TO' && command !== 'DATA') return 'sender';

  const status = /^\d+[ -](\d\.\d+\.\d+)/.exec(response)?.[1] ?? '';
  // A refusal may quote the recipient, who must not be able to pause everyone's mail.
  const words = response.replace(/\S*@\S*/g, '');
  if (SENDER_STATUS.test(status) || SENDER_WORDS.test(words)) return 'sender';
  if (MAILBOX_STATUS.test(status) || /quota|limit/i.test(words)) {
    if (!MESSAGE_STATUS.test(status)) return command === 'DATA' ? 'sender' : 'unknown';
  }
  // A refusal by policy may be of us or of this recipient.
  if (responseCode < 500 || status.startsWith('5.7.')) return 'unknown';
  return command === 'RCPT TO' || MESSAGE_STATUS.test(status) ? 'message' : 'unknown';
}
