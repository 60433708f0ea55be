import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, expect } from 'vitest';
import { OPERATOR } from '../../src/platform/audit/record';
import { newKey } from '../../sandbox/lms/keys';
import type { Activity, Person, Tool } from '../../sandbox/lms/state';
import { resetCourses } from '../../src/learning/progress/reset';
import { findConnection, ltiIdentity } from '../../src/integrations/lti/connections/find';
import { publishedKeys } from '../../src/integrations/lti/connections/keys';
import { createConnection, inviteLms } from '../../src/integrations/lti/connections/operations';
import { addressesOf } from '../../src/integrations/lti/connections/tool';
import { requireLive } from '../../src/integrations/lti/launch/logins';
import { ltiConnections, ltiKeys, type Connection } from '../../src/integrations/lti/tables';
import { findByIdentity } from '../../src/people/members/identities';
import { BASICS, learnerWith } from './api';
import { startLms, type TestLms } from './lms';
import type { VisitedPage } from './lms-browser';
import { startServer, type TestOrganisation } from './server';
import { testVisitor } from './visitor';
import { deliverDue } from './deliver';

export const CONNECTIONS = '/organisation/lti-connections';

/** An activity that one pass completes. */
export const ONE_MODULE = { course: BASICS, module: 'introduction' };

const DETAILS = { name: 'College', kind: 'other' } as const;

interface Options {
  seats?: number;
  org?: TestOrganisation;
  /** Through the API, and so with a key of its own. */
  isMadeByAdmin?: boolean;
}

interface ClassOptions {
  site?: TestLms;
  /** What its activity opens. */
  content?: Record<string, string>;
}

interface Grounds {
  dataDir?: string;
  /** Another origin that the server may call. */
  alsoCalls?: string;
}

// Making an RSA key costs more than most of these tests do, so a worker's files share these.
let made: { connection: Connection; key: typeof ltiKeys.$inferSelect } | undefined;
let lmsKey: ReturnType<typeof newKey> | undefined;

/** The real app and two stand-in LMSs that it may call, for a whole test file. */
export async function sharedCampus({ dataDir, alsoCalls = '' }: Grounds = {}) {
  const clock = (): number => server.deps.clock();
  const [lms, otherLms] = await Promise.all([startLms({ clock }), startLms({ clock })]);
  const PRIVATE_ORIGINS = `${lms.origin},${otherLms.origin},${alsoCalls}`;
  const server = await startServer({ dataDir, forBrowser: true, env: { PRIVATE_ORIGINS } });
  lms.state.keys = [await (lmsKey ??= newKey())];
  const usual = { ...lms.switches };
  afterEach(() => {
    lms.mend();
    Object.assign(lms.switches, usual);
  });
  afterAll(() => Promise.all([server.stop(), lms.stop(), otherLms.stop()]));

  /** Writes a connection straight to the database, with a key that was made earlier. */
  async function seedConnection(organisationId: string): Promise<Connection> {
    const { deps } = server;
    const { orm, write } = deps.database;
    if (!made) {
      const connection = await createConnection(deps, OPERATOR, organisationId, DETAILS);
      made = { connection, key: (await publishedKeys(deps, connection.id))[0]! };
      return connection;
    }
    const connection = { ...made.connection, id: randomUUID(), organisationId, createdAt: clock() };
    await write([
      orm.insert(ltiConnections).values(connection),
      orm.insert(ltiKeys).values({ ...made.key, id: randomUUID(), connectionId: connection.id }),
    ]);
    return connection;
  }

  /** A connection that no LMS knows yet, in a new organisation unless one is given. */
  async function newConnection({ seats, org: given, isMadeByAdmin }: Options = {}) {
    const org = given ?? (await server.organisation(seats));
    const admin = await org.account({ role: 'admin' });
    let signingIn: ReturnType<typeof admin.signedIn> | undefined;
    /** Calls the API as the admin, who signs in when first needed, and if the clock has moved on. */
    async function asAdmin(method: string, path: string, body?: object) {
      if (!signingIn || !(await (await signingIn).session())) signingIn = admin.signedIn();
      return (await signingIn).call(method, path, body);
    }
    const { id } = isMadeByAdmin
      ? ((await asAdmin('POST', CONNECTIONS, DETAILS)).body as { id: string })
      : await seedConnection(org.id);
    const row = (await findConnection(server.deps, id))!;
    const call = (method: string, rest = '', body?: object) =>
      asAdmin(method, `${CONNECTIONS}/${id}${rest}`, body);

    /** Checks that a refusal is a page whose reference leads to the same words in diagnostics. */
    async function refusalOn({ status, headers, text, data }: VisitedPage) {
      if (data) return 'accepted';
      expect(headers.get('Content-Type')).toContain('text/html');
      const [, reference] = /Reference: (\S+)/.exec(text) ?? [];
      const { rows } = (await call('GET', `/events?search=${reference}`)).body;
      expect(rows, text).toMatchObject([{ reference, problem: { fix: expect.any(String) } }]);
      expect(text).toContain(rows[0].problem.message);
      return `${status} ${rows[0].problem.code}`;
    }

    return {
      ...{ id, row, org, admin, asAdmin, call, refusalOn },
      addresses: addressesOf(server.deps, row),
      view: async () => (await call('GET')).body,
      change: (edits: object) => call('PATCH', '', edits),
      invite: async (): Promise<string> => (await call('POST', '/invitation')).body.url,
      grades: async () => (await call('GET', '/grades')).body.rows,
      /** Everyone in the organisation but its admins. */
      members: async () => (await asAdmin('GET', '/members?role=employee')).body.rows,
      act: (action: string, memberId: string) =>
        asAdmin('POST', '/member-actions', { action, memberIds: [memberId] }),
    };
  }

  /** The page that a launch ended on, and the API as its pass opens it. */
  function holding(page: VisitedPage) {
    expect(page.data, page.text).toHaveProperty('pass');
    const bearing = (token: string) =>
      testVisitor(server.url, { Authorization: `Bearer ${token}` });
    const api = bearing(page.data.pass);
    const getToken = async () => (await api.post('/lti/learner-token')).body.token;
    const withToken = async () => bearing(await getToken());
    return { page, api, withToken, ...learnerWith(server.url, getToken) };
  }

  /** A new class in an LMS, with one activity, which by default is Basics. */
  function classWith(tool: Tool, { site = lms, content = { course: BASICS } }: ClassOptions = {}) {
    const people = site.openCourse();
    const add = (custom: Record<string, string>, details?: Partial<Activity>) =>
      site.addActivity(
        people.course,
        tool,
        { title: 'Training', custom, ...details },
        { scoreMaximum: 100 },
      );
    const activity = add(content);
    const learner = people.learners[0]!;
    const launch = (as: Person = learner, into = activity) => site.launch(into, as);
    async function enter(as = learner, into?: Activity) {
      const learning = holding(await launch(as, into));
      /** Basics is reset, and they pass its first module again. */
      async function retrain() {
        const { deps } = server;
        const id = new URL(tool.loginUrl).searchParams.get('connection')!;
        const identity = ltiIdentity(requireLive(await findConnection(deps, id)), as.id);
        await resetCourses(deps, OPERATOR, (await findByIdentity(deps, identity))!.member, BASICS);
        const { courses } = await learning.client.getProgress();
        await learning.inModule(ONE_MODULE.module, courses[0]!.cycle).pass();
      }
      return { ...learning, retrain };
    }
    return { ...people, tool, learner, activity, add, launch, enter };
  }

  /** A connection made by Dynamic Registration and activated, with a class. */
  async function connect(options: Options & ClassOptions = {}) {
    const { site = lms } = options;
    const connection = await newConnection(options);
    const { url } = await inviteLms(server.deps, OPERATOR, connection.row);
    const { page, tool } = await site.register(url);
    if (!tool) throw new Error(page.text);
    tool.isActive = true;
    return { ...connection, ...classWith(tool, options) };
  }

  /** Runs the outbox, after this long. */
  async function deliver(afterMs = 0) {
    server.wait(afterMs);
    await deliverDue(server.deps);
  }

  return { server, lms, otherLms, newConnection, connect, classWith, holding, deliver };
}
