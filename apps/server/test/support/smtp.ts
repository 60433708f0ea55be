import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from './scratch';

type Received = ParsedMail & { recipients: string[] };

export interface SmtpBehaviour {
  /** Offers STARTTLS, with a certificate that nobody trusts. */
  offersTls?: boolean;
  /** A refusal for each command, such as "554 5.2.0 Over quota". */
  refusals?: Partial<Record<'MAIL' | 'RCPT' | 'DATA', string>>;
  /** The one OAuth token that it takes. */
  accessToken?: string;
  /** A message is acknowledged once this settles. */
  beforeAcknowledging?: (mail: Received) => Promise<unknown> | undefined;
}

const refusal = (reply?: string) =>
  reply ? Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) }) : null;

/**
 * A real mail server on loopback. It is down until opened, and refuses anyone called "nobody".
 * Change `behaviour` at any time.
 */
export async function smtpListener(behaviour: SmtpBehaviour = {}) {
  const port = await freePort();
  const received: Received[] = [];
  const seen = { connections: 0, tries: 0, signIns: [] as { user: string; isSecure: boolean }[] };
  const server = new SMTPServer({
    disabledCommands: behaviour.offersTls ? [] : ['STARTTLS'],
    authMethods: ['PLAIN', 'LOGIN', 'XOAUTH2'],
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect(_session, done) {
      seen.connections += 1;
      done();
    },
    onAuth({ method, username: user = '', password, accessToken }, { secure }, done) {
      seen.signIns.push({ user, isSecure: secure });
      const isRight =
        method === 'XOAUTH2' ? accessToken === behaviour.accessToken : password === 'p@ss';
      done(isRight ? null : new Error('Wrong password'), { user });
    },
    onMailFrom(_address, _session, done) {
      seen.tries += 1;
      done(refusal(behaviour.refusals?.MAIL));
    },
    onRcptTo({ address }, _session, done) {
      done(refusal(/^nobody@/.test(address) ? '550 No such mailbox' : behaviour.refusals?.RCPT));
    },
    onData(stream, { envelope }, done) {
      simpleParser(stream).then(async (parsed) => {
        if (behaviour.refusals?.DATA) return done(refusal(behaviour.refusals.DATA));
        const mail = { ...parsed, recipients: envelope.rcptTo.map(({ address }) => address) };
        received.push(mail);
        await behaviour.beforeAcknowledging?.(mail);
        done();
      }, done);
    },
  });
  // A sender that is killed in mid-message, or distrusts the certificate, drops its connection.
  server.on('error', (error: NodeJS.ErrnoException) => {
    if (!behaviour.offersTls && !['ECONNRESET', 'EPIPE'].includes(error.code ?? '')) throw error;
  });
  return {
    url: `smtp://mailer:p%40ss@127.0.0.1:${port}`,
    port,
    behaviour,
    received,
    seen,
    open: () => new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve)),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
