import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { MEMORY, scratchFolder } from '../../apps/server/test/support/scratch';
import { npmPack } from './packed';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const within = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name).replaceAll('\\', '/'));
const deployment = within('deploy').filter((path) => !path.endsWith('.tgz'));
const asBuilt = (path: string) => path.replace('apps/server', 'dist');

/** Asks npm what it would pack from a copy whose files are empty, which spares it compressing the media. */
async function packedFiles(): Promise<Set<string>> {
  const { path, remove } = scratchFolder(MEMORY);
  const others = [
    'README.md',
    '.env',
    'data/sample.json',
    'apps/server/src/app/cli.ts',
    'deploy/a.tgz',
  ];
  for (const file of [...within('dist'), ...within('docs'), ...deployment, ...others]) {
    mkdirSync(dirname(join(path, file)), { recursive: true });
    writeFileSync(join(path, file), '');
  }
  cpSync('.gitignore', join(path, '.gitignore'));
  // npm 10 runs `prepare` in spite of --ignore-scripts.
  writeFileSync(join(path, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const [report] = await npmPack('--dry-run', path).finally(remove);
  return new Set(report!.files.map((file) => file.path));
}

it("the product's tarball holds all that the server reads, and no source or data", async () => {
  const packed = await packedFiles();
  const media = readFileSync('dist/catalogue.json', 'utf8').match(/[\w.-]+\.(mp4|m4a|vtt|jpg)\b/g)!;
  const needed = [
    manifest.bin.cybershield,
    'dist/embed/cyber.js',
    'dist/web/render.mjs',
    ...media.map((name) => `dist/media/${name}`),
    ...['apps/server/migrations', 'apps/server/fonts'].flatMap(within).map(asBuilt),
    ...within('dist'),
    ...deployment,
  ];
  expect(needed.filter((path) => !packed.has(path))).toEqual([]);
  expect(packed).not.toContain('deploy/a.tgz');

  const folders = new Set([...packed].map((path) => path.split('/')[0]));
  expect([...folders].sort()).toEqual(['README.md', 'deploy', 'dist', 'docs', 'package.json']);
});

// Our own packages are on no registry, so npm could not install a product that named one.
it('the product depends on none of the workspace packages', () => {
  expect(Object.keys(manifest.dependencies).join()).not.toContain('@cybershield/');
});
