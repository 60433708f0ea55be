import type { AddressInfo } from 'node:net';
import type { Catalogue } from '@cybershield/core';
import { eq } from 'drizzle-orm';
import { createApiKey } from '../../src/people/api-keys/operations';
import { createApp } from '../../src/app/app';
import { OPERATOR } from '../../src/platform/audit/record';
import { auditEvents } from '../../src/platform/audit/tables';
import type { StripeAccess } from '../../src/billing/subscriptions/stripe';
import { readSettings } from '../../src/platform/config/settings';
import { listen } from '../../src/platform/http/listen';
import { openMailbox } from '../../sandbox/mailbox';
import { requireMember } from '../../src/people/members/find';
import { openDeps } from '../../src/app/open-deps';
import { createOrganisation } from '../../src/people/organisations/operations';
import type { Guard } from '../../src/platform/outbound/guarded-fetch';
import { SCOPES } from '../../src/platform/http/scopes';
import { rememberPassword, seedAccount, type AccountOptions } from './accounts';
import { testLearner, type Person, type TestLearner } from './api';
import { databaseFor } from './remote';
import { DIST, freePort, MEMORY, scratchFolder, SECRET_KEY, UNUSED_SMTP_URL } from './scratch';
import { testVisitor } from './visitor';
import { deliverDue } from './deliver';

interface Options {
  /** Another server's folder, to share its database. */
  dataDir?: string;
  /** Another release's build. */
  dist?: string;
  /** Another server's clock, to keep time with it. */
  clock?: () => number;
  catalogue?: Catalogue;
  env?: Record<string, string>;
  /** Makes BASE_URL the server's real address, so that a browser can follow e-mailed links. */
  forBrowser?: boolean;
  stripe?: StripeAccess;
  outbound?: Pick<Guard, 'resolve' | 'timeoutMs'>;
}

/** The real app in production mode, on a database file and a loopback port, with a clock to move. */
export async function startServer({ dataDir, dist, env, forBrowser, ...standIns }: Options = {}) {
  const PORT = forBrowser && String(await freePort());
  if (PORT) env = { PORT, BASE_URL: `http://127.0.0.1:${PORT}`, ...env };
  const folder = dataDir ? { path: dataDir, remove() {} } : scratchFolder(MEMORY);
  const settings = readSettings({
    NODE_ENV: 'production',
    SECRET_KEY,
    BASE_URL: 'https://training.example',
    SMTP_URL: UNUSED_SMTP_URL,
    DATA_DIR: folder.path,
    LOG_LEVEL: 'error',
    ...(await databaseFor(folder.path)),
    ...env,
  });
  let ahead = 0;
  const wait = (ms: number) => void (ahead += ms);
  const mailbox = openMailbox(folder.path);
  const mailer = env?.SMTP_URL ? undefined : mailbox;
  const clock = () => Date.now() + ahead;
  const deps = await openDeps(settings, dist ?? DIST, { clock, mailer, ...standIns });
  await rememberPassword(deps);
  const app = createApp(deps);
  let listener = await listen(app.fetch, env?.PORT ? settings.port : 0, '127.0.0.1', settings);
  const { port } = listener.server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;
  const account = (options?: AccountOptions) => seedAccount({ deps, url, wait }, options);

  /** Runs the outbox, and returns what has reached an address, newest first, each with its link. */
  async function mailTo(address: string) {
    await deliverDue(deps);
    const theirs = (await mailbox.list()).filter(({ to }) => to.address === address);
    return theirs.map((mail) => {
      const link = /^https?:\S+$/m.exec(mail.text)?.[0] ?? settings.baseUrl;
      return { ...mail, link, token: new URL(link).searchParams.get('token')! };
    });
  }

  /** The types of the audit events about something, oldest first. */
  async function auditOf(subjectId: string) {
    const about = eq(auditEvents.subjectId, subjectId);
    const events = deps.database.orm.select().from(auditEvents).where(about);
    return (await events.orderBy(auditEvents.id)).map(({ type }) => type);
  }

  /** A new organisation, so that tests share no data. */
  async function organisation(seats = 100) {
    const id = await createOrganisation(deps, OPERATOR, { name: 'Test Ltd', seats, endsAt: null });
    const key = await createApiKey(deps, OPERATOR, id, { name: 'Test', scopes: [...SCOPES] });
    const member = (options?: AccountOptions) =>
      account({ role: 'employee', organisationId: id, ...options });

    /** A new admin, manager or viewer who trains, signed in. */
    async function leader(role: 'admin' | 'manager' | 'viewer' = 'admin') {
      const person = await member({ role });
      const browser = await person.signedIn();
      /** Gives each person's outcome, or else the whole request's. */
      async function act(action: string, memberIds: string[], more?: object) {
        const { body, outcome } = await browser.post('/member-actions', {
          action,
          memberIds,
          ...more,
        });
        return body.outcomes?.map(({ code = 'ok' }: { code?: string }) => code) ?? outcome;
      }
      return { ...browser, person, id: person.member.id, act };
    }

    return {
      id,
      key,
      leader,
      account: member,
      learner: (person?: Partial<Person>) => testLearner(url, key.secret, person),
      memberOf: ({ person }: TestLearner) => requireMember(deps, id, person.externalId),
    };
  }

  /** Drops every connection, as a crash would. */
  async function goDown() {
    const closed = listener.close();
    listener.server.closeAllConnections();
    await closed;
  }

  return {
    url,
    deps,
    http: listener.server,
    dataDir: folder.path,
    organisation,
    account,
    visitor: (headers?: Record<string, string>) => testVisitor(url, headers),
    mailTo,
    auditOf,
    wait,
    goDown,
    comeBack: async () => void (listener = await listen(app.fetch, port, '127.0.0.1', settings)),
    async stop() {
      await goDown();
      // Requests that were cut off now fail, and nobody needs to know.
      deps.log.level = 'silent';
      deps.mailer.close?.();
      await deps.database.close();
      folder.remove();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
export type TestOrganisation = Awaited<ReturnType<TestServer['organisation']>>;
