import { existsSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { brokenLinksIn } from './links';
import { docsPages } from './pages';

const readmesIn = (folder: string) =>
  [folder, ...readdirSync(folder).map((name) => `${folder}/${name}`)]
    .map((each) => `${each}/README.md`)
    .filter((page) => existsSync(page));

it('finds a missing file, picture or heading', () => {
  const page = `# The \`theme\` attribute, in full

[a](#the-theme-attribute-in-full) [b](#theme) [c](../README.md#cybershield) [d](../README.md#none)
[e](none.md) <img src="none.png"> [f](https://example.com/none) \`[g](code.md)\``;
  expect(brokenLinksIn('docs/page.md', page)).toEqual([
    '#theme',
    '../README.md#none',
    'none.md',
    'none.png',
  ]);
});

it('resolves every relative link and anchor in the Markdown', () => {
  const readmes = ['examples', 'packages', 'apps/server'].flatMap(readmesIn);
  const pages = [...docsPages(), 'CHANGELOG.md', 'SECURITY.md', ...readmes];
  const broken = pages.flatMap((page) => brokenLinksIn(page).map((link) => `${page}: ${link}`));
  expect(broken).toEqual([]);
});
