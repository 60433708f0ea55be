import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import { createAccessTokens } from './access-tokens';
import { adminPages } from './admin-pages';
import { coursePages } from './course-pages';
import { createDeepLinking } from './deep-linking';
import { gradeService } from './grades';
import { createKeys } from './keys';
import { launchRoutes } from './launches';
import { framedPage } from './layout';
import { createRegistration } from './registration';
import { rosterService } from './roster';
import { createSite } from './site';
import { emptyState, Refusal, type State } from './state';

interface Options {
  /** Where browsers and tools find this stand-in, which lives under /lms. */
  origin: string;
  clock: () => number;
  state?: State;
  /** Called when a request may have changed the state. */
  onChange?: () => void;
  /** Lets a test spoil an id_token on its way out. */
  onIdToken?: (token: string) => Promise<string>;
}

/**
 * A stand-in for an LMS, for local mode and tests: the platform's side of LTI 1.3 Advantage. It
 * shares no code with the tool, and is as strict as the strictest real platform on each point.
 */
export function createLms({ origin, clock, state = emptyState(), onChange, onIdToken }: Options) {
  const site = createSite(state, origin, clock);
  const keys = createKeys(state);
  const registration = createRegistration(site);
  const accessTokens = createAccessTokens(site, keys);
  const deepLinking = createDeepLinking(site, keys);

  const app = new Hono().basePath('/lms');
  app.use(async (c, next) => {
    c.header('Cache-Control', 'no-store');
    await next();
    onChange?.();
  });
  app.get('/', (c) => c.redirect('/lms/course'));
  app.get('/keys', async (c) => c.json(await keys.published()));
  for (const part of [
    registration.app,
    accessTokens.app,
    deepLinking.app,
    launchRoutes(site, deepLinking, (claims) => keys.sign(claims).then(onIdToken)),
    gradeService(site, accessTokens),
    rosterService(site, accessTokens),
    coursePages(site),
    adminPages(site, registration),
  ])
    app.route('/', part);

  app.onError((error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    if (!(error instanceof Refusal)) throw error;
    const { code, message, status } = error;
    if (!c.req.header('Accept')?.includes('text/html'))
      return c.json({ error: code, error_description: message }, status);
    const body = html`<h1>The stand-in LMS refused this</h1>
      <p>${message}</p>
      <a target="_top" href="/lms/course">Back to the course</a>`;
    return framedPage(c, { title: 'Refused', body }, status);
  });

  return { app, site, keys, registration, accessTokens };
}
