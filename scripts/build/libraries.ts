import { readFileSync, writeFileSync } from 'node:fs';
import { build, type Options } from 'tsup';
import { manifest as elementsManifest } from '../contract/manifest';
import { declarationsOf } from './declarations';
import { ELEMENT_DEFINES } from './element-defines';
import { BROWSERS, inlineCss } from './inline-css';

interface Manifest {
  dependencies?: object;
  peerDependencies?: object;
}

/** What a library's package.json depends on stays outside it. Our own packages are bundled in. */
async function buildLibrary(name: string, options: Options = {}): Promise<void> {
  const folder = `packages/${name}`;
  const manifest = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Manifest;
  await build({
    config: false,
    silent: true,
    clean: true,
    format: 'esm',
    platform: 'browser',
    target: BROWSERS,
    esbuildPlugins: [inlineCss],
    entry: [`${folder}/src/index.ts`],
    outDir: `${folder}/dist`,
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    dts: declarationsOf(name),
    ...options,
  });
}

export const buildSdk = () => buildLibrary('sdk');
export const buildPlayer = () => buildLibrary('player', { banner: { js: "'use client';" } });

/** The elements hold their own React. Their manifest is written from their source, so it cannot drift. */
export async function buildElement(): Promise<void> {
  await buildLibrary('embed', { minify: true, define: ELEMENT_DEFINES });
  const json = JSON.stringify(elementsManifest(), null, 2);
  writeFileSync('packages/embed/dist/custom-elements.json', json);
}
