// Knip's own plug-in would run the Vite configuration, which needs the SDK to have been built.
const viteExample = (main) => ({
  vite: false,
  entry: ['vite.config.js', main],
  includeEntryExports: false,
});

/** @type {import('knip').KnipConfig} */
export default {
  // Even a package's index must export only what is used, unless the package is published.
  includeEntryExports: true,
  ignoreIssues: {
    // The generator writes these two types for every document.
    '**/api.generated.ts': ['types'],
    // `Contract` is there only for the compiler to check.
    'scripts/build/web.ts': ['types'],
    // The bundler puts this into each file that imports another on demand.
    'scripts/build/fetch-first/runtime.js': ['exports'],
  },
  workspaces: {
    '.': {
      entry: [
        'scripts/check.ts',
        'scripts/build/fetch-first/runtime.js',
        'e2e/support/react-host.tsx',
      ],
      playwright: { config: ['playwright.config.ts', 'e2e/install/playwright.config.ts'] },
      storybook: {
        config: ['stories/config/main.ts'],
        entry: ['stories/config/{manager.ts,preview.tsx}', 'stories/**/*.stories.{ts,tsx}'],
      },
      ignoreDependencies: [
        // The packaging tests lend these to the Vue example.
        'vue',
        '@vitejs/plugin-vue',
        // Not a package, but Storybook's alias for the built catalogue.
        'compiled-courses',
      ],
    },
    'apps/server': {
      entry: ['src/app/cli.ts', 'src/app/workers/*.ts', 'src/platform/db/sqlite-thread.ts'],
    },
    'apps/console': {
      entry: ['src/app/main.tsx', 'src/integrations/launch/main.tsx', 'src/app/server/render.tsx'],
    },
    'packages/sdk': { includeEntryExports: false, entry: ['src/index.ts'] },
    // The declarations of these two take in core's, which import zod.
    'packages/player': {
      includeEntryExports: false,
      entry: ['src/index.ts'],
      ignoreDependencies: ['zod'],
    },
    'packages/embed': {
      includeEntryExports: false,
      entry: ['src/index.ts', 'src/served/{entry,player}.ts', 'src/scorm/{launcher,runtime}.ts'],
      ignoreDependencies: ['zod'],
    },
    'examples/html': {},
    'examples/react': viteExample('src/main.tsx'),
    'examples/vue': viteExample('src/main.js'),
    // The camera reads the fonts' files by path.
    'tools/media': { ignoreDependencies: ['@fontsource-variable/.+'] },
  },
};
