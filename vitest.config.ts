import { defineConfig } from 'vitest/config';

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
    include: [
      '{packages,apps}/*/src/**/*.test.{ts,tsx}',
      'apps/server/{sandbox,test}/**/*.test.ts',
      'scripts/**/*.test.ts',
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
