import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { BROWSERS, inlineCss } from './inline-css';
import { precompress } from './precompress';

const SOURCE = 'packages/embed/src/scorm';
const OUT = 'dist/scorm';

/** The launcher that goes in every SCORM package, and the run-time that it fetches from the server. */
export async function buildScorm(): Promise<void> {
  await rm(OUT, { recursive: true, force: true });
  const options = {
    bundle: true,
    minify: true,
    target: BROWSERS,
    outdir: OUT,
    plugins: [inlineCss],
  };
  await build({ ...options, entryPoints: [`${SOURCE}/runtime.ts`], format: 'esm' });
  await precompress(OUT);
  // Not a module, which would not run when the package is opened from a disk.
  await build({ ...options, entryPoints: [`${SOURCE}/launcher.ts`], format: 'iife' });
}
