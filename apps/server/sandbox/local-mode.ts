import { createHash, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { createApp } from '../src/app/app';
import { setUpStripe } from '../src/billing/subscriptions/products';
import type { Deps } from '../src/platform/deps';
import { ApiError } from '../src/platform/http/api-error';
import { listen, type Listener } from '../src/platform/http/listen';
import { pageReply } from '../src/platform/http/page';
import { route, type Access } from '../src/platform/http/route';
import { createIntranet } from './intranet';
import { liveReload } from './live-reload';
import { mailboxRoutes } from './mailbox-routes';
import { ownAddress } from './own-address';
import { prepareSample } from './sample';
import { sampleLms } from './sample-lms';
import { localSecret } from './secrets';
import { startPage } from './start-page';
import { localStripe } from './stripe/local-stripe';
import { webhookReceiver } from './webhook-receiver';

const digest = (text: string) => createHash('sha256').update(text).digest();

const holderOf = (key: string): Access<void> => ({
  scheme: null,
  admit(c) {
    if (timingSafeEqual(digest(c.req.query('key') ?? ''), digest(key))) return;
    throw new ApiError('SIGN_IN_REQUIRED', 'Open the link that the server printed as it started.');
  },
});

/** Serves the product with sample data, and the sample intranet on the next port. */
export async function serveLocally(deps: Deps, listeners: Listener[]): Promise<void> {
  const { port, host, baseUrl, dataDir } = deps.settings;
  const sample = await prepareSample(deps, `http://127.0.0.1:${port + 1}`);
  const key = localSecret(deps.settings, 'start-page-key');
  const isStandingIn = !deps.settings.stripe;
  const app = createApp(deps, [
    route({ method: 'get', path: '/local', access: holderOf(key) }, ({ c }) =>
      pageReply(c, startPage(sample, key, deps.clock(), isStandingIn)),
    ),
    ...mailboxRoutes(holderOf(key), key),
  ]);
  const server = `http://${ownAddress(host)}:${port}`;
  const intranet = createIntranet({ server, publicUrl: baseUrl, apiKey: sample.apiKey });
  intranet.route('/', liveReload(deps.settings.liveReload));
  intranet.route('/', await sampleLms(deps, sample.intranetUrl));
  intranet.route('/', webhookReceiver(deps.settings, sample.intranetUrl));
  if (isStandingIn) intranet.route('/', localStripe(deps, sample.intranetUrl, server));
  // The product listens last, so that everything is ready once /healthz answers.
  listeners.push(await listen(intranet.fetch, port + 1, host));
  if (isStandingIn) await setUpStripe(deps);
  listeners.push(await listen(app.fetch, port, host, deps.settings));

  console.log(`
CyberShield is running in local mode, which is not for real use.

  Sample intranet  ${sample.intranetUrl}
  Stand-in LMS     ${sample.intranetUrl}/lms
  Hosted site      ${baseUrl}
  Start page       ${baseUrl}/local?key=${key}
  Mailbox          ${baseUrl}/local/mailbox?key=${key}
  Key and sign-ins ${join(dataDir, 'sample.json')}
`);
}
