import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Page } from '@playwright/test';
import { Hono } from 'hono';
import { listen } from '../../apps/server/src/platform/http/listen';

const BUILT = '.cache/storybook';

/** Builds Storybook, and serves it as plain files. */
export async function startStorybook() {
  await promisify(exec)(
    `npx storybook build --test --quiet --disable-telemetry -c stories/config -o ${BUILT}`,
  );
  const { entries } = JSON.parse(readFileSync(`${BUILT}/index.json`, 'utf8'));
  const app = new Hono().use(serveStatic({ root: BUILT }));
  const { server, close } = await listen(app.fetch, 0, '127.0.0.1');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    ids: Object.keys(entries),
    async stop() {
      const closed = close();
      server.closeAllConnections();
      await closed;
    },
  };
}

interface Shown {
  status: string;
  /** A selector for the step or element that the story is about. */
  subject: string;
  claims: string[];
}

/** Sends Storybook an event, as its sidebar and toolbar do, and waits for the story to play out. */
export async function tell(page: Page, event: string, detail: object) {
  // An event in the middle of a render would make Storybook reload the page.
  await page.waitForFunction(
    () => Reflect.get(window, '__STORYBOOK_PREVIEW__')?.currentRender?.phase === 'finished',
  );
  return page.evaluate(
    ([event, detail]) =>
      new Promise<Shown>((resolve) => {
        const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
        channel.once('storyFinished', ({ status }: Shown) => {
          const { story } = Reflect.get(window, '__STORYBOOK_PREVIEW__').currentRender;
          resolve({ status, subject: story.parameters.subject, claims: story.parameters.claims });
        });
        channel.emit(event, detail);
      }),
    [event, detail] as const,
  );
}

export const showStory = (page: Page, storyId: string) =>
  tell(page, 'setCurrentStory', { storyId, viewMode: 'story' });
