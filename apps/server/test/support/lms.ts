import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { listen } from '../../src/platform/http/listen';
import { openCourse } from '../../sandbox/lms/college';
import { createLms } from '../../sandbox/lms/stand-in';
import type { Activity, Person, Tool } from '../../sandbox/lms/state';
import { launchBrowser } from './lms-browser';
import { tamperWith, type Tampering } from './lms-tampering';
import { freePort } from './scratch';

/** `down` drops the connection, `lose` does the work first, and `hang` never answers. */
export type Fault = 401 | 403 | 404 | 429 | 500 | 'down' | 'lose' | 'hang';
export const RETRY_AFTER_SECONDS = 600;

interface Options {
  /** The product's clock, where a test moves it. */
  clock?: () => number;
  /** `startServer` is on 127.0.0.1, so by default this is another site to a browser. */
  host?: 'localhost' | '127.0.0.1';
}

/**
 * The stand-in LMS on a loopback port, with one course of fictional people and no tool. Give its
 * `origin` to the product as PRIVATE_ORIGINS. `switches` makes it behave like other platforms.
 */
export async function startLms({ clock = Date.now, host = 'localhost' }: Options = {}) {
  const port = await freePort();
  const origin = `http://${host}:${port}`;
  let tampering: Tampering | undefined;
  const { app, site, keys, registration, accessTokens } = createLms({
    origin,
    clock,
    async onIdToken(token): Promise<string> {
      const once = tampering;
      tampering = undefined;
      return once ? tamperWith(token, await keys.current(), once) : token;
    },
  });

  /** Every request, such as "POST /lms/token 200" or "GET /lms/keys down". */
  const calls: string[] = [];
  let broken: { calls: RegExp; fault: Fault; times: number } | undefined;
  const faulty = new Hono<{ Bindings: HttpBindings }>().use(async (c, next) => {
    const call = `${c.req.method} ${c.req.path}`;
    const fault = broken?.calls.test(call) && broken.times-- > 0 ? broken.fault : undefined;
    if (!fault || fault === 'lose') await next();
    calls.push(`${call} ${fault ?? c.res.status}`);
    if (!fault) return c.res;
    if (fault === 429) c.header('Retry-After', String(RETRY_AFTER_SECONDS));
    if (typeof fault === 'number') return c.json({ error: 'broken' }, fault);
    if (fault === 'hang') await new Promise((resolve) => c.env.outgoing.once('close', resolve));
    c.env.outgoing.destroy();
    return c.body(null);
  });
  faulty.get('/favicon.ico', (c) => c.body(null, 204));
  const listener = await listen(faulty.route('/', app).fetch, port, '127.0.0.1');

  /** Its pages. `launch` and `picker` are what the frames of `activity` and `addActivity` load. */
  const urls = {
    admin: `${site.url}/admin`,
    activity: ({ id }: Activity, as: Person) => `${site.url}/activities/${id}?as=${as.id}`,
    addActivity: ({ id }: Tool, as: Person) => `${site.url}/tools/${id}?as=${as.id}`,
    course: (as: Person) => `${site.url}/course?as=${as.id}`,
    gradebook: (as: Person) => `${site.url}/grades?as=${as.id}`,
    launch: ({ id }: Activity, as: Person) => `${site.url}/activities/${id}/launch?as=${as.id}`,
    picker: ({ id }: Tool, as: Person, deployment?: string) =>
      `${site.url}/tools/${id}/launch?as=${as.id}${deployment ? `&deployment=${deployment}` : ''}`,
  };

  /** Pastes a tool's address as an administrator would. A tool that results is still Pending. */
  async function register(address: string) {
    const known = site.state.tools.length;
    const page = await launchBrowser().open(registration.begin(address));
    return { page, tool: site.state.tools[known] };
  }

  /** The scores that were accepted for someone in an activity's column, oldest first. */
  function scoresIn({ id }: Activity, person: Person) {
    const columns = site.state.lineItems.filter(({ resourceLinkId }) => resourceLinkId === id);
    return columns.flatMap((item) => site.scoresOf(item, person));
  }

  return {
    ...{ ...site, ...openCourse(site), keys, urls, calls, register, scoresIn },
    switches: site.state.switches,
    /** Another course, with people of its own. */
    openCourse: () => openCourse(site),
    registrationUrl: registration.begin,
    revokeAccessTokens: accessTokens.revokeAll,
    /** Launches in a new browser, and gives the page that it ends on. */
    launch: (activity: Activity, as: Person) => launchBrowser().follow(urls.launch(activity, as)),
    /** What the gradebook shows. */
    gradeOf: (activity: Activity, person: Person) =>
      scoresIn(activity, person).at(-1)?.grade ?? null,
    /** Spoils the next id_token. */
    tamper: (change: Tampering) => void (tampering = change),
    /** `calls` is matched against a method and path, such as "POST /lms/token". */
    breakCalls: (calls: RegExp, fault: Fault, times = Infinity) =>
      void (broken = { calls, fault, times }),
    mend: () => void (broken = undefined),
    async stop() {
      const closed = listener.close();
      listener.server.closeAllConnections();
      await closed;
    },
  };
}

export type TestLms = Awaited<ReturnType<typeof startLms>>;
