import { defineConfig } from 'vitest/config';

const ALL = ['{packages,apps}/*/{src,sandbox,test}/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'];
/** `npm run test:long` runs these: fuzzing, kill rounds and packaging. */
const LONG = [
  'apps/server/test/fuzz/*.test.ts',
  'apps/server/test/durability/kill.test.ts',
  'scripts/packaging/*.test.ts',
];

export default defineConfig({
  resolve: {
    alias: Object.fromEntries(
      ['sdk', 'player'].map((name) => [
        `@cybershield/${name}`,
        `${import.meta.dirname}/packages/${name}/src/index.ts`,
      ]),
    ),
  },
  test: {
    projects: [
      { extends: true, test: { name: 'main', include: ALL, exclude: LONG } },
      { extends: true, test: { name: 'long', include: LONG } },
    ],
    // By default one core is left idle, which is half of a two-core machine.
    maxWorkers: '100%',
    // Loading the server afresh for each file would take longer than the tests do.
    isolate: false,
    // These only end a hang: some tests start a dozen processes while the linter shares the cores.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
