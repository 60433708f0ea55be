import { cp, rm } from 'node:fs/promises';
import { build } from 'tsup';
import { certificatePdfPlugin } from '../../apps/server/src/learning/certificates/pdf/bundle-plugin';

/** Everything is bundled but the native database client, which the root package depends on. */
export async function buildServer(): Promise<void> {
  await build({
    config: false,
    silent: true,
    clean: true,
    entry: {
      cli: 'apps/server/src/app/cli.ts',
      'sqlite-thread': 'apps/server/src/platform/db/sqlite-thread.ts',
      'documents-thread': 'apps/server/src/app/workers/documents-thread.ts',
    },
    outDir: 'dist/server',
    format: 'esm',
    target: 'node20',
    removeNodeProtocol: false,
    // V8 keeps each file's text in memory, at two bytes a character if even a comment is not ASCII.
    minifyWhitespace: true,
    esbuildOptions: (options) => void (options.lineLimit = 200),
    // ltijs reads __dirname as it loads.
    shims: true,
    esbuildPlugins: [certificatePdfPlugin],
    // Bundled CommonJS packages still require Node's own modules.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
  for (const folder of ['migrations', 'fonts']) {
    await rm(`dist/${folder}`, { recursive: true, force: true });
    await cp(`apps/server/${folder}`, `dist/${folder}`, { recursive: true });
  }
}
