import { createHostClient, CyberShieldError } from '@cybershield/sdk';
import { Hono, type Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { pageReply } from '../src/platform/http/page';
import { intranetPage, INTRANET_PAGES } from './intranet-page';
import { NEW_STARTER, staffRecord } from './staff';

const BLANK_PAGE =
  '<!doctype html><html lang="en-GB"><meta charset="utf-8"><title>Blank page</title>' +
  '<meta name="viewport" content="width=device-width, initial-scale=1"><body></body></html>';

/** A real intranet would look in its own session. This one believes whatever name it is given. */
const signedInUser = (c: Context) => staffRecord(getCookie(c, 'intranet_user') || NEW_STARTER);

/**
 * A customer's intranet, on another site. It knows CyberShield only through the SDK and the embed
 * script. Browsers reach the server at `publicUrl`, and this backend reaches it at `server`.
 */
export function createIntranet(config: {
  server: string;
  publicUrl: string;
  apiKey: string;
}): Hono {
  const cybershield = createHostClient(config);
  const app = new Hono();

  app.post('/training-token', async (c) => {
    const { username, name, email } = signedInUser(c);
    try {
      return c.json(await cybershield.createLearnerToken({ externalId: username, name, email }));
    } catch (error) {
      if (error instanceof CyberShieldError) return error.toResponse();
      throw error;
    }
  });

  app.post('/sign-in', async (c) => {
    const { name } = await c.req.parseBody();
    const options = { httpOnly: true, sameSite: 'Lax' } as const;
    if (typeof name === 'string') setCookie(c, 'intranet_user', name.trim().slice(0, 100), options);
    return c.redirect('/', 303);
  });

  for (const page of INTRANET_PAGES) {
    app.get(page.path, (c) =>
      pageReply(c, intranetPage(page, signedInUser(c).name, config.publicUrl)),
    );
  }
  app.get('/blank', (c) => c.html(BLANK_PAGE));
  app.get('/favicon.ico', (c) => c.body(null, 204));
  return app;
}
