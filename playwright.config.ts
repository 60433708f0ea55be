import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

/** `npm run test:long` runs these: every story, and the examples as they are packaged. */
const LONG = 'e2e/{stories,examples}.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    // Those in `install` need the network. `npm run test:install` runs them.
    { name: 'main', testIgnore: ['e2e/install/**', LONG] },
    { name: 'long', testMatch: LONG },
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
