import { defineConfig } from '@playwright/test';
import everyday from '../../playwright.config';

export default defineConfig({
  ...everyday,
  testDir: '.',
  projects: undefined,
  outputDir: '../../test-results/install',
  workers: 1,
  // From a git URL, npm installs the whole workspace and builds it.
  timeout: 20 * 60_000,
  reporter: 'list',
});
