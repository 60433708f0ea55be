import { readdirSync } from 'node:fs';

export const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

/** The README, and every page under `docs`. */
export const docsPages = () => ['README.md', ...filesIn('docs', /\.md$/)];
