import { chromium, type Browser } from '@playwright/test';
import { BASICS, COURSES, testLearner } from '../apps/server/test/support/api';
import { runCli } from '../apps/server/test/support/process';
import { startHost } from '../e2e/support/host';
import { launchOptions } from '../scripts/chromium';
import type { Figure, Measurement } from './figure';
import { delayPreflights, largestPaint } from './largest-paint';
import { withProduct } from './product';
import { gzippedKilobytes, watchRequests } from './weight';

/** The scripts and style sheets that an empty cache fetches from us to draw a page's first step. */
async function codeFetched(browser: Browser, pageUrl: string, server: string): Promise<string[]> {
  const page = await browser.newPage();
  const urls = watchRequests(page, server, ['script', 'stylesheet']);
  // A second after drawing a step, the player fetches the later ones. Stopped timers leave those out.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
  await page.goto(pageUrl);
  await page.locator('[part=step] [part=footer]').waitFor();
  await page.locator('.cy-loading').first().waitFor({ state: 'detached' });
  await page.close();
  return [...urls];
}

const PLACES = COURSES.flatMap((course) => course.modules.map((module) => ({ course, module })));

const VISITS = 5;

type Host = Awaited<ReturnType<typeof startHost>>;

const snippet = (server: string, attributes: string) =>
  `<script type="module" src="${server}/embed/v1/cyber.js"></script>
  <cyber-course ${attributes} token-url="/token"></cyber-course>`;

async function weight(browser: Browser, host: Host, server: string): Promise<Figure> {
  const screens = [];
  for (const { course, module } of PLACES) {
    host.serve({ body: snippet(server, `course="${course.id}" module="${module.id}"`) });
    const urls = await codeFetched(browser, host.url, server);
    screens.push({ id: module.id, kB: await gzippedKilobytes(urls) });
  }
  const heaviest = screens.reduce((most, each) => (each.kB > most.kB ? each : most));
  const lightest = Math.min(...screens.map(({ kB }) => kB));
  return {
    name: 'Gzipped script and CSS up to the first lesson screen',
    value: heaviest.kB,
    unit: 'kB',
    target: { atMost: 92 },
    detail: `${heaviest.id} is the heaviest of ${screens.length} modules; the lightest is ${lightest.toFixed(1)} kB`,
  };
}

/** The README's snippet, which names no module, on a page that holds nothing else. */
async function paint(browser: Browser, host: Host, server: string, who: string): Promise<Figure> {
  host.serve({ body: snippet(server, `course="${BASICS}"`), isBare: true });
  const visits = [];
  while (visits.length < VISITS) visits.push(await largestPaint(browser, host.url));
  const times = visits.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  return {
    name: `Largest paint of the first lesson screen on slow 4G, for ${who}`,
    value: times[(VISITS - 1) / 2] ?? NaN,
    unit: 'ms',
    target: { atMost: 1500 },
    detail: `the median of ${times.join(', ')} ms; the largest paint is the ${visits[0]?.what}`,
  };
}

export const firstScreen: Measurement = () =>
  withProduct(1, async ({ server: { url }, env, org, apiKey }) => {
    const browser = await chromium.launch(launchOptions());
    const learner = testLearner(url, apiKey);
    const host = await startHost(learner.getToken);
    const relay = await delayPreflights(url);
    try {
      await runCli(env, 'allow-origin', '--org', org, '--origin', host.url);
      const newcomer = await paint(browser, host, relay.url, 'a newcomer');
      await learner.inModule('phishing').send({ type: 'open' });
      const resuming = await paint(browser, host, relay.url, 'someone who resumes');
      return [await weight(browser, host, url), newcomer, resuming];
    } finally {
      relay.stop();
      await Promise.all([browser.close(), host.stop()]);
    }
  });
