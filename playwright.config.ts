import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

/** Only `npm run test:long` runs these: the long journeys, every story, and the examples as they are packaged. */
const LONG = 'e2e/{journey,programme-year,upgrade,stories,examples}.spec.ts';

/** It also runs all of these: the tests titled `@long`, and the rest again with axe in every view. */
const AUDITING = readdirSync('e2e').filter(
  (name) => name.endsWith('.spec.ts') && /audit\(|@long/.test(readFileSync(`e2e/${name}`, 'utf8')),
);

export default defineConfig({
  testDir: 'e2e',
  projects: [
    // Those in `install` need the network. `npm run test:install` runs them.
    { name: 'main', testIgnore: ['e2e/install/**', LONG], grepInvert: /@long/ },
    { name: 'long', default: false, testMatch: [LONG, ...AUDITING] },
  ],
  outputDir: 'test-results/browser',
  fullyParallel: true,
  // One more than the cores of the smallest machine, since each spends some of its time waiting.
  workers: 3,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['json', { outputFile: 'test-results/browser.json' }]],
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    contextOptions: { reducedMotion: 'reduce' },
  },
});
