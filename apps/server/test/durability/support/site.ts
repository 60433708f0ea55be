import { MINUTE_MS } from '@cybershield/core';
import { afterAll, onTestFinished } from 'vitest';
import { sharedCampus } from '../../support/lti';
import { productionIn, startProcess } from '../../support/process';
import { startReceiver } from '../../support/receiver';
import { freePort, scratchFolder } from '../../support/scratch';
import { startServer } from '../../support/server';
import { smtpListener } from '../../support/smtp';
import { deliverDue } from '../../support/deliver';

/**
 * A database on disk with one organisation, and its LMS, mail server and webhook. Nothing here keeps
 * the database open, so after a crash the product's own processes have to recover it.
 */
export async function sharedSite(folder = scratchFolder()) {
  const [receiver, smtp] = await Promise.all([startReceiver(), smtpListener()]);
  await smtp.open();
  afterAll(() => Promise.all([receiver.stop(), smtp.close()]).finally(folder.remove));
  const campus = await sharedCampus({ dataDir: folder.path, alsoCalls: receiver.origin });
  const { server, lms } = campus;
  const { org, tool, admin } = await campus.connect({ seats: 1_000_000 });
  const browser = await admin.signedIn();
  const inbox = receiver.inbox();
  const events = ['module.completed', 'certificate.issued'];
  await browser.post('/organisation/webhooks', { url: inbox.url, events });
  await server.stop();

  const env = {
    ...productionIn(folder.path),
    ...{ BASE_URL: server.url, SMTP_URL: smtp.url, DATABASE_URL: server.deps.settings.databaseUrl },
    ...{ PRIVATE_ORIGINS: `${lms.origin},${receiver.origin}`, LOG_LEVEL: 'warn' },
  };
  const ports = [Number(new URL(server.url).port), await freePort()];

  return {
    ...{ org, lms, smtp, inbox, env, cookie: browser.cookie() },
    /** The first is the public address, to which the LMS launches. */
    urls: ports.map((port) => `http://127.0.0.1:${port}`),
    newClass: () => campus.classWith(tool),

    async start(index: number, more?: Record<string, string>, logTo?: number) {
      const process = await startProcess({ ...env, ...more, PORT: String(ports[index]) }, logTo);
      onTestFinished(async () => void (await process.stop('SIGKILL')));
      return process;
    },

    /** Opens the database here, and sends what is queued once the dead processes' leases are over. */
    async reopen() {
      const later = await startServer({ dataDir: folder.path, env });
      const laterMs = 10 * MINUTE_MS;
      for (const each of [server, later]) each.wait(laterMs);
      await deliverDue(later.deps);
      server.wait(-laterMs);
      return later;
    },
  };
}

export type Site = Awaited<ReturnType<typeof sharedSite>>;
