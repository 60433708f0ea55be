import { EventEmitter, once } from 'node:events';
import { onTestFinished } from 'vitest';
import { outbox } from '../../../src/platform/outbox/tables';
import { startServer } from '../server';
import { smtpListener, type SmtpBehaviour } from '../smtp';
import { queueMail } from '../../../src/platform/mail/queue-mail';

/** The product takes this for another machine, but it reaches the test's own listener on loopback. */
export const ELSEWHERE = '0.0.0.0';

type Listener = Awaited<ReturnType<typeof smtpListener>>;

/** The server, sending to a mail server of its own. */
export async function startSending(
  behaviour: SmtpBehaviour = {},
  envFor: (smtp: Listener) => Record<string, string> = () => ({}),
) {
  const smtp = await smtpListener(behaviour);
  await smtp.open();
  const server = await startServer({ env: { SMTP_URL: smtp.url, ...envFor(smtp) } });
  onTestFinished(async () => void (await Promise.all([server.stop(), smtp.close()])));
  const { deps } = server;
  const queue = (subjects: string[], lane?: Parameters<typeof queueMail>[3]) =>
    deps.database.write(
      subjects.map((subject) => {
        const email = { subject, heading: subject, paragraphs: [] };
        return queueMail(deps, { name: 'Ada', email: 'ada@example.com' }, email, lane);
      }),
    );
  return {
    ...{ smtp, server, deps, queue },
    rows: () => deps.database.orm.select().from(outbox),
    subjects: () => smtp.received.map(({ subject }) => subject),
  };
}

export const numbered = (subject: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${subject} ${index}`);

/** A promise that the test settles. */
export function untilReleased() {
  const events = new EventEmitter();
  return { released: once(events, 'release'), release: () => events.emit('release') };
}
