import type { AddressInfo } from 'node:net';
import type { CyberShieldError } from '@cybershield/sdk';
import { Hono } from 'hono';
import { listen } from '../../apps/server/src/platform/http/listen';

export interface HostPage {
  body: string;
  /** Served as /host.js and /host.css, so that they work under a strict policy. */
  script?: string;
  css?: string;
  policy?: string;
  /** Leaves out the style sheet and the recorder, which would hold up the page by a round trip. */
  isBare?: boolean;
}

const EVENTS = [
  'ready',
  'navigate',
  'progress',
  'module-complete',
  'course-complete',
  'certificate',
  'error',
];
const RECORDER = `
  window.heard = [];
  for (const name of ${JSON.stringify(EVENTS)}) {
    document.addEventListener('cyber-' + name, ({ type, target, detail }) => {
      heard.push({ type, from: target.localName, ...detail });
    });
  }
  document.addEventListener('securitypolicyviolation', (event) => {
    heard.push({ type: 'violation', directive: event.violatedDirective });
  });`;

/** A customer's site, on its own origin, whose one page the test writes. It records our events. */
export async function startHost(getToken: () => Promise<string>) {
  let page: HostPage = { body: '' };
  let tokenRequests = 0;
  const typed = (type: string) => ({ 'Content-Type': `text/${type}` });

  const app = new Hono()
    .get('/', (c) => {
      if (page.policy) c.header('Content-Security-Policy', page.policy);
      return c.html(`<!doctype html><html lang="en-GB"><title>Host</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">
        ${page.isBare ? '' : '<link rel="stylesheet" href="/host.css"><script src="/record.js"></script>'}
        <main><h1>Training</h1>${page.body}</main></html>`);
    })
    .get('/record.js', (c) => c.body(RECORDER, 200, typed('javascript')))
    .get('/host.js', (c) => c.body(page.script ?? '', 200, typed('javascript')))
    .get('/host.css', (c) => c.body(page.css ?? '', 200, typed('css')))
    .get('/favicon.ico', (c) => c.body(null, 204))
    .post('/token', async (c) => {
      tokenRequests += 1;
      try {
        return c.json({ token: await getToken() });
      } catch (error) {
        return (error as CyberShieldError).toResponse();
      }
    });

  const { server, close } = await listen(app.fetch, 0, '127.0.0.1');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    serve: (next: HostPage) => void (page = next),
    tokenRequests: () => tokenRequests,
    async stop() {
      const closed = close();
      server.closeAllConnections();
      await closed;
    },
  };
}
