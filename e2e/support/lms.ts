import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Page } from '@playwright/test';
import { startLms, type TestLms } from '../../apps/server/test/support/lms';
import { scratchFolder } from '../../apps/server/test/support/scratch';
import { startServer, type TestServer } from '../../apps/server/test/support/server';
import { test as base } from './fixtures';

interface Fixtures {
  /** Denies our frame even a partitioned cookie. A window of our own still gets one. */
  blocksPartitioned: boolean;
  campus: { lms: TestLms; server: TestServer };
  lms: TestLms;
  /** The address that an admin pastes into their LMS. */
  invitation: string;
}

const BLOCK = { setting: 2 };

/** Chromium's own settings. Playwright has no switch for these, and its contexts ignore them. */
const preferences = (exceptions: object) => ({
  profile: { cookie_controls_mode: 1, content_settings: { exceptions: { cookies: exceptions } } },
});

/** The product and the stand-in LMS on two sites, in a Chromium that blocks third-party cookies. */
export const test = base.extend<Fixtures>({
  blocksPartitioned: [false, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  campus: async ({}, use) => {
    const lms = await startLms({ clock: (): number => server.deps.clock() });
    const server = await startServer({ forBrowser: true, env: { PRIVATE_ORIGINS: lms.origin } });
    await use({ lms, server });
    await Promise.all([server.stop(), lms.stop()]);
  },
  server: ({ campus }, use) => use(campus.server),
  lms: ({ campus }, use) => use(campus.lms),
  async context({ playwright, launchOptions, contextOptions, blocksPartitioned, campus }, use) {
    const folder = scratchFolder();
    const ourFrame = `${campus.server.url},${campus.lms.origin}`;
    const settings = preferences(blocksPartitioned ? { [ourFrame]: BLOCK } : {});
    mkdirSync(join(folder.path, 'Default'));
    writeFileSync(join(folder.path, 'Default/Preferences'), JSON.stringify(settings));
    const options = { ...launchOptions, ...contextOptions };
    const context = await playwright.chromium.launchPersistentContext(folder.path, options);
    await use(context);
    await context.close();
    folder.remove();
  },
  async invitation({ org }, use) {
    const admin = await org.leader();
    const path = '/organisation/lti-connections';
    const { id } = (await admin.post(path, { name: 'College', kind: 'other' })).body;
    await use((await admin.post(`${path}/${id}/invitation`)).body.url);
  },
  async driver({ driver, page }, use) {
    driver.player = toolIn(page).locator('[part=player]');
    await use(driver);
  },
});

export const toolIn = (page: Page) => page.frameLocator('#tool');

export const frameIn = async (page: Page): Promise<Frame> =>
  (await (await page.locator('#tool').elementHandle())!.contentFrame())!;

/** What the browser lets our frame keep, so that no test passes merely because nothing was blocked. */
export const keptBy = (frame: Frame) =>
  frame.evaluate(() => {
    document.cookie = 'ordinary=1; SameSite=None; Secure';
    document.cookie = 'partitioned=1; SameSite=None; Secure; Partitioned';
    const kept: string[] = document.cookie.match(/\w+(?==1)/g) ?? [];
    try {
      sessionStorage.setItem('probe', '1');
      return [...kept, 'sessionStorage'];
    } catch {
      return kept;
    }
  });
