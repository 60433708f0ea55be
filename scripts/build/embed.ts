import zopfli from '@gfx/zopfli';
import * as esbuild from 'esbuild';
import { build, type Rolldown } from 'vite';
import { fetchBeforeImport, withImports } from './fetch-first/plugin';
import { BROWSERS } from './inline-css';
import { ELEMENT_DEFINES } from './element-defines';
import { precompress } from './precompress';

const SOURCE = 'packages/embed/src/served';
const OUT = 'dist/embed';

/**
 * Few files compress better than many. A group also takes in whatever its modules import, unless an
 * earlier group has it.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  // All that the player starts with, and the small parts that most steps use.
  {
    name: 'player',
    test: /\/(served\/player|lesson\/step-footer|steps\/(pips|use-pager)|icons\/x)\./,
  },
  // One file for each kind of step that a module can open on.
  { name: 'video-step', test: /src\/steps\/video\/video-step\./ },
  { name: 'question', test: /src\/(steps\/practice\/|message\/phone\.)/ },
  { name: 'blocks', test: /src\/steps\/(page|cards)\// },
  // What some learners need beside those, which must not wait for the larger files below.
  { name: 'extras', test: /src\/(due\/|course\/extras\.)/ },
  { name: 'rare-block', test: /src\/lesson\/rare-block\./ },
  { name: 'free', test: /src\/backend\/free-backend\./ },
  { name: 'refusals', test: /src\/errors\/refusals\./ },
  { name: 'strings', test: /src\/strings\/widget-strings\./ },
  { name: 'sign-in', test: /src\/sign-in\// },
  // What every module fetches a second after it opens.
  {
    name: 'quiz',
    test: /src\/(steps\/quiz\/quiz-step|question\/feedback|message\/(email|call|rich-part)|steps\/video\/(confirm-reading|loading-issue))\./,
  },
  { name: 'steps', test: /src\/steps\/(panels|sequence|popup|audio)\// },
  { name: 'shared', minShareCount: 2 },
];

/** The player and its on-demand parts, under hashed names. Gives those that the entry names. */
async function buildParts() {
  // Vite and not tsup, whose scatter of shared chunks costs the first screen 7 kB more.
  const [built] = (await build({
    configFile: false,
    logLevel: 'error',
    define: ELEMENT_DEFINES,
    resolve: { tsconfigPaths: true },
    plugins: [fetchBeforeImport],
    oxc: { jsx: { development: false } },
    build: {
      outDir: OUT,
      target: BROWSERS,
      license: { fileName: 'licences.md' },
      lib: { entry: { start: `${SOURCE}/player.ts` }, formats: ['es'] },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        output: {
          entryFileNames: '[name]-[hash].js',
          // The player lists each of these, so their names count towards the first screen.
          chunkFileNames: 'part-[hash].js',
          minify: true,
          comments: false,
          codeSplitting: { groups: GROUPS },
        },
      },
    },
  })) as [Rolldown.RolldownOutput];
  const chunks = built.output.flatMap((each) => (each.type === 'chunk' ? [each] : []));
  const byName = Object.fromEntries(chunks.map((each) => [each.fileName, each]));
  const [{ fileName: player }] = built.output;
  const video = chunks.find(({ name }) => name === 'video-step');
  if (!video) throw new Error('The build holds no video step to fetch ahead.');
  return {
    player,
    video: [...withImports(byName, video.fileName)].filter((each) => each !== player),
  };
}

/** The script that the server serves, with its parts, each compressed ahead of time. */
export async function buildEmbed(): Promise<void> {
  // Built apart, so that no part imports it: a host's `cyber.js?v=2` would then run twice.
  await esbuild.build({
    entryPoints: { cyber: `${SOURCE}/entry.ts` },
    define: { FILES: JSON.stringify(await buildParts()) },
    outdir: OUT,
    bundle: true,
    minify: true,
    format: 'esm',
    target: BROWSERS,
  });
  // Browsers offer Brotli only over HTTPS. Zopfli writes ordinary gzip, 3% smaller than zlib's.
  await precompress(OUT, (script) => zopfli.gzipAsync(script, { numiterations: 5 }));
}
