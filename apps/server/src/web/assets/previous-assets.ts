import { randomUUID } from 'node:crypto';
import { copyFile, mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS } from '@cybershield/core';
import type { Deps } from '../../platform/deps';

const KEEP_MS = 30 * DAY_MS;
const FOLDERS = ['embed', 'web/assets'] as const;
const HASHED = /-[\w-]{8}\.[\w.]+$/;

/** Where a file of code may be: in this release, or among the copies of those before it. */
export const placesOf = ({ assetsDir, settings }: Deps, folder: (typeof FOLDERS)[number]) => ({
  built: join(assetsDir, folder),
  kept: join(settings.dataDir, 'kept-code', folder),
});

/** Another process may be serving the folder, so a copy gets its name only once it is whole. */
async function copyWhole(from: string, to: string): Promise<void> {
  const partial = `${to}.${randomUUID()}`;
  try {
    await copyFile(from, partial);
    await rename(partial, to);
  } finally {
    await rm(partial, { force: true });
  }
}

/**
 * Copies this release's hashed files to the data folder, which outlasts an upgrade, so that a page
 * that is open across one can still fetch its own code. A copy's date is when it was last current.
 */
export async function keepPreviousAssets(deps: Deps, signal?: AbortSignal): Promise<void> {
  const now = new Date(deps.clock());
  for (const folder of FOLDERS) {
    const { built, kept } = placesOf(deps, folder);
    await mkdir(kept, { recursive: true });
    const others = new Set(await readdir(kept));
    for (const name of (await readdir(built)).filter((each) => HASHED.test(each))) {
      if (signal?.aborted) return;
      if (!others.delete(name)) await copyWhole(join(built, name), join(kept, name));
      await utimes(join(kept, name), now, now);
    }
    for (const name of others) {
      const found = await stat(join(kept, name)).catch(() => undefined);
      if (found && +now - found.mtimeMs > KEEP_MS) await rm(join(kept, name), { force: true });
    }
  }
}
