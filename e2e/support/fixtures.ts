import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { OPERATOR } from '../../apps/server/src/platform/audit/record';
import { allowOrigin } from '../../apps/server/src/people/organisations/operations';
import { findModule, type TestLearner } from '../../apps/server/test/support/api';
import {
  startServer,
  type TestOrganisation,
  type TestServer,
} from '../../apps/server/test/support/server';
import { makeClicksWait } from './arrival';
import { Driver } from './driver';
import { startHost, type HostPage } from './host';

interface Fixtures {
  server: TestServer;
  org: TestOrganisation;
  /** The person signed in to the host, who can also act through the API. */
  learner: TestLearner;
  host: Awaited<ReturnType<typeof startHost>>;
  /** Our script's tag. */
  script: string;
  /** Opens a host page that holds one element with these attributes, or else this markup. */
  open: (page: string | HostPage) => Promise<void>;
  /** Opens a module, with a token. */
  openModule: (moduleId: string) => Promise<void>;
  driver: Driver;
}

export const test = base.extend<Fixtures>({
  // An exception or a complaint from React fails the test. Failed requests are often the point.
  page: async ({ page }, use) => {
    makeClicksWait(page);
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => {
      const text = message.text();
      if (message.type() === 'error' && !text.startsWith('Failed to load resource'))
        faults.push(text);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  org: async ({ server }, use) => use(await server.organisation(2)),
  learner: ({ org }, use) => use(org.learner({ name: 'Siân Ŵyn' })),
  host: async ({ server, org, learner }, use) => {
    const host = await startHost(learner.getToken);
    await allowOrigin(server.deps, OPERATOR, org.id, host.url);
    await use(host);
    await host.stop();
  },
  script: ({ server }, use) =>
    use(`<script type="module" src="${server.url}/embed/v1/cyber.js"></script>`),
  open: ({ page, host, script }, use) =>
    use(async (given) => {
      const body = `${script}<cyber-course ${String(given)}></cyber-course>`;
      host.serve(typeof given === 'string' ? { body } : given);
      await page.goto(host.url);
      // The page has loaded before the player has, since the script fetches it.
      if (typeof given !== 'string' && given.body.includes(script)) {
        await page.waitForFunction(() => customElements.get('cyber-course'));
      }
    }),
  openModule: ({ open }, use) =>
    use((id) => open(`course="${findModule(id).courseId}" module="${id}" token-url="/token"`)),
  driver: ({ page, server }, use) => use(new Driver(page, server.wait)),
});

/** The events of one type that have reached the host's document, each with its detail. */
export function heard(page: Page, type: string): Promise<Record<string, unknown>[]> {
  return page.evaluate(
    (type) => Reflect.get(window, 'heard').filter((event: Event) => event.type === type),
    type,
  );
}

/** Calls one of an element's methods, as its host would. */
export const callMethod = (element: Locator, name: 'pause' | 'signOut'): Promise<void> =>
  element.evaluate((element, name) => Reflect.get(element, name).call(element), name);

export { expect };
