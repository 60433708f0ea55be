import { readFileSync } from 'node:fs';
import { basename, dirname, posix } from 'node:path';
import type { Plugin } from 'vite';

const RUNTIME = readFileSync(new URL('runtime.js', import.meta.url), 'utf8').replace('export ', '');
const IMPORT = /\bimport\((["'`])(\.\/[^"'`]+)\1\)/g;

/** A file, with all that it imports at once, however deeply. */
export function withImports(chunks: Record<string, { imports: string[] }>, file: string) {
  const files = new Set([file]);
  for (const each of files) for (const name of chunks[each]?.imports ?? []) files.add(name);
  return files;
}

/**
 * A browser remembers a failed `import()` until the page is reloaded, which an embed or an LTI launch
 * cannot do. So each one first fetches all that it needs, which can be retried, and takes one round trip.
 */
export const fetchBeforeImport: Plugin = {
  name: 'fetch-before-import',
  renderChunk(code, { fileName }, _, { chunks }) {
    const loaded = withImports(chunks, fileName);
    const rewritten = code.replace(IMPORT, (call, _quote, path: string) => {
      const [file = '', ...imports] = withImports(chunks, posix.join(dirname(fileName), path));
      // Lists in one order compress better.
      const needed = [file, ...imports.sort()];
      const names = needed.filter((name) => !loaded.has(name)).map((name) => basename(name));
      return `fetchFirst(${JSON.stringify(names)}).then(() => ${call})`;
    });
    return rewritten === code ? null : `${rewritten}\n${RUNTIME}`;
  },
};
