import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import tailwind from '@tailwindcss/vite';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import type * as Bundle from '../../apps/console/src/app/server/render';
import type { WebBundle } from '../../apps/server/src/web/pages/bundle';
import { fetchBeforeImport } from './fetch-first/plugin';
import { BROWSERS } from './inline-css';
import { precompress } from './precompress';
import { copyRedoc } from './redoc';

/** Neither side may import the other, so this is where the compiler holds them to one contract. */
export type Contract<Built extends WebBundle = typeof Bundle> = Built;

const OUT = resolve('dist/web');
const ROOT = resolve('apps/console');

const SHARED = {
  configFile: false,
  envDir: false,
  publicDir: false,
  root: ROOT,
  logLevel: 'warn',
  define: { 'process.env.NODE_ENV': '"production"' },
  oxc: { jsx: { development: false } },
  resolve: {
    alias: Object.fromEntries(
      ['sdk', 'player'].map((name) => [`@cybershield/${name}`, resolve(`packages/${name}/src`)]),
    ),
  },
} satisfies InlineConfig;

const OUTPUT = {
  outDir: OUT,
  emptyOutDir: false,
  assetsInlineLimit: 0,
  reportCompressedSize: false,
};

/** "use client" is for React server components, which we have none of. */
const checks = { moduleLevelDirective: false };

const ENTRIES = {
  main: `${ROOT}/src/app/main.tsx`,
  launch: `${ROOT}/src/integrations/launch/main.tsx`,
};

async function buildClient(entryFile: string): Promise<ClientFiles> {
  const { output } = (await build({
    ...SHARED,
    plugins: [tailwind(), fetchBeforeImport],
    build: {
      ...OUTPUT,
      target: BROWSERS,
      // A failed preload is remembered, as a failed import is.
      modulePreload: false,
      rolldownOptions: { checks, input: entryFile },
    },
  })) as Rolldown.RolldownOutput;
  const [entry] = output;
  const url = (name: string) => `/${name}`;
  const named = (pattern: RegExp) =>
    output.map(({ fileName }) => url(fileName)).filter((name) => pattern.test(name));
  const [font] = named(/inter-latin-opsz/);
  if (!font) throw new Error('The build holds no Latin font to preload.');
  return {
    script: url(entry.fileName),
    imports: entry.imports.map(url),
    styles: [...(entry.viteMetadata?.importedCss ?? [])].map(url),
    font,
  };
}

/** The server renders only the site's pages. Whatever else is loaded on demand is the browser's. */
const onlySitePages: Plugin = {
  name: 'only-site-pages',
  enforce: 'pre',
  resolveId: (id, importer, { kind }) =>
    kind === 'dynamic-import' && !importer?.endsWith('/site/src/pages.ts')
      ? { id, external: true }
      : null,
};

/** The browser's application in `assets`, and `render.mjs`, with which the server prerenders it. */
export async function buildWeb(): Promise<void> {
  await rm(OUT, { recursive: true, force: true });
  // Apart, so that neither's download is cut up to share parts with the other.
  const files = {
    main: await buildClient(ENTRIES.main),
    launch: await buildClient(ENTRIES.launch),
  };
  await build({
    ...SHARED,
    plugins: [onlySitePages],
    define: { ...SHARED.define, CLIENT_FILES: JSON.stringify(files) },
    ssr: { noExternal: true },
    build: {
      ...OUTPUT,
      ssr: `${ROOT}/src/app/server/render.tsx`,
      ssrEmitAssets: true,
      target: 'node20',
      minify: true,
      rolldownOptions: { checks, output: { entryFileNames: 'render.mjs', codeSplitting: false } },
    },
  });
  await precompress(`${OUT}/assets`);
  await copyRedoc(`${OUT}/assets`);
}
