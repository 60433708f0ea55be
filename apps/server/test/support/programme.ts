import { randomUUID } from 'node:crypto';
import { createHostClient, type Schemas } from '@cybershield/sdk';
import { queueRemindersFor } from '../../src/programme/reminders/send';
import { runAutoResets } from '../../src/programme/resets/auto-reset';
import { BASICS } from './api';
import { openPack } from './evidence';
import type { TestServer } from './server';
import { deliverDue } from './deliver';

/** A Monday morning. In 2061 the UK's clocks go forward on 27 March and back on 30 October. */
const MONDAY = '2061-03-07T10:00Z';

/** A new organisation, on a clock that is set to a known date. */
export async function startProgramme(server: TestServer, start = MONDAY) {
  const setClock = (time: string) => server.wait(Date.parse(time) - server.deps.clock());
  setClock(start);
  const org = await server.organisation();
  const host = createHostClient({ server: server.url, apiKey: org.key.secret });
  const { person } = await org.leader();
  let signedInAt = '';
  let browser: Awaited<ReturnType<typeof person.signedIn>>;
  let now = start;

  /** Signs in again once the clock has been moved. */
  async function admin(method: string, path: string, body?: unknown) {
    if (signedInAt !== now) [browser, signedInAt] = [await person.signedIn(), now];
    return browser.call(method, path, body);
  }

  async function hire(details: Partial<Schemas['MemberDetails']> = {}) {
    const externalId = randomUUID();
    const member = await host.members.save({
      externalId,
      name: 'Ada Reid',
      email: `${externalId}@example.com`,
      ...details,
    });
    const learner = org.learner({ externalId, name: member.name });
    const due = async () => (await learner.client.getProgress()).due!;
    const seen = new Set<string>();
    /** Runs the scheduled work, and gives the mail that has reached them since it was last called. */
    async function newMail() {
      await runJobs();
      const all = await server.mailTo(member.email!);
      return all.filter(({ id }) => !seen.has(id) && seen.add(id));
    }
    const away = (from: string, until: string | null = null) =>
      host.members.setAbsence(member.id, { from, until });
    const back = () => host.members.endAbsence(member.id);
    return { ...learner, id: member.id, due, newMail, away, back };
  }

  async function runJobs() {
    await runAutoResets(server.deps);
    await queueRemindersFor(server.deps, org.id);
    await deliverDue(server.deps);
  }

  /** By default, the first module for everyone. */
  async function assign(details: object = {}) {
    const training = [{ courseId: BASICS, moduleIds: ['introduction'] }];
    return admin('POST', '/organisation/assignments', {
      training,
      audience: 'everyone',
      ...details,
    });
  }

  /** The assignments in an evidence pack, each as "name: due date, outcome". */
  async function evidence(from: string, to: string) {
    await admin('GET', '/organisation/programme');
    const reply = await fetch(`${server.url}/api/v1/organisation/evidence?from=${from}&to=${to}`, {
      headers: { Cookie: browser.cookie() },
    });
    const { assignments } = await openPack(new Uint8Array(await reply.arrayBuffer()));
    return assignments.map((row) => `${row.Name}: ${row.Due}, ${row.Outcome}`).sort();
  }

  return {
    org,
    evidence,
    host,
    admin,
    signIn: () => person.signedIn(),
    hire,
    assign,
    runJobs,
    at: (time: string) => setClock((now = time)),
  };
}
