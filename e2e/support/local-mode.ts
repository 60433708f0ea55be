import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '../../apps/server/src/platform/config/settings';
import type { SampleAccount } from '../../apps/server/sandbox/accounts';
import { localSecret } from '../../apps/server/sandbox/secrets';
import { openDeps } from '../../apps/server/src/app/open-deps';
import { serve } from '../../apps/server/src/app/serve';
import { DIST, freePort, MEMORY, scratchFolder } from '../../apps/server/test/support/scratch';
import { Driver } from './driver';
import { test as base } from './fixtures';

interface Local {
  intranet: string;
  startPage: string;
  accounts: SampleAccount[];
  wait: (ms: number) => void;
  driver: Driver;
}

/** Local mode, as `npm start` runs it, but with a clock that the test can move past the videos. */
export const test = base.extend<{ local: Local }>({
  local: async ({ page }, use) => {
    const folder = scratchFolder(MEMORY);
    const PORT = String(await freePort());
    const settings = readSettings({ PORT, DATA_DIR: folder.path, LOG_LEVEL: 'error' });
    let ahead = 0;
    const wait = (ms: number) => void (ahead += ms);
    const deps = await openDeps(settings, DIST, { clock: () => Date.now() + ahead });
    // Its banner would only litter the results.
    const { log } = console;
    console.log = () => undefined;
    const stop = await serve(deps).finally(() => (console.log = log));
    await use({
      intranet: `http://127.0.0.1:${settings.port + 1}`,
      startPage: `${settings.baseUrl}/local?key=${localSecret(settings, 'start-page-key')}`,
      accounts: JSON.parse(readFileSync(join(folder.path, 'sample.json'), 'utf8')).accounts,
      wait,
      driver: new Driver(page, wait),
    });
    await page.goto('about:blank');
    await stop();
    folder.remove();
  },
});
