import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OPERATOR } from '../../apps/server/src/platform/audit/record';
import { allowOrigin } from '../../apps/server/src/people/organisations/operations';
import { freePort, MEMORY, scratchFolder } from '../../apps/server/test/support/scratch';
import { packLibraries, type Tarballs } from '../../scripts/packaging/packed';
import { test as base } from './fixtures';
import { startProgram } from './program';

const LEFT_BY_A_RUN = ['node_modules', 'dist', 'package-lock.json'];

interface Project {
  path: string;
  url: string;
  /** Adds a file, with the test's ports in place of the usual ones. */
  write: (name: string, text: string) => void;
  copy: (folder: string) => void;
  /** Runs its server, with the organisation's key. */
  start: (...args: string[]) => Promise<void>;
}

let packed: Promise<Tarballs> | undefined;

/** Packs once. As a worker's fixture, this would have Playwright start another worker for it. */
export function tarballs(): Promise<Tarballs> {
  if (packed) return packed;
  const folder = scratchFolder(MEMORY);
  return (packed = packLibraries(folder.path).finally(folder.remove));
}

/** A customer's own project, in an empty folder outside the checkout, on an allowed origin. */
export const test = base.extend<{ project: Project }>({
  project: async ({ server, org, page }, use) => {
    const { path, remove } = scratchFolder(MEMORY);
    const port = String(await freePort());
    const url = `http://localhost:${port}`;
    await allowOrigin(server.deps, OPERATOR, org.id, url);

    const write = (name: string, text: string) =>
      writeFileSync(
        join(path, name),
        text.replace(/\b8080\b/g, port).replaceAll('http://localhost:3000', server.url),
      );
    function copy(folder: string, within = '') {
      mkdirSync(join(path, within), { recursive: true });
      for (const entry of readdirSync(join(folder, within), { withFileTypes: true })) {
        const name = join(within, entry.name);
        if (LEFT_BY_A_RUN.includes(name)) continue;
        if (entry.isDirectory()) copy(folder, name);
        else write(name, readFileSync(join(folder, name), 'utf8'));
      }
    }
    let stop: (() => Promise<void>) | undefined;
    async function start(...args: string[]) {
      const env = { CYBERSHIELD_API_KEY: org.key.secret };
      stop = await startProgram(args, { cwd: path, env, ready: url });
    }

    await use({ path, url, write, copy, start });
    await page.goto('about:blank');
    await stop?.();
    remove();
  },
});
