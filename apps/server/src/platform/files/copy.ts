import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DAY_MS } from '@cybershield/core';
import { StartupError } from '../config/startup-error';
import { reading } from './attach';
import { addChecksum } from './checksum';
import {
  DRAFT,
  flush,
  flushFolderOf,
  handOver,
  nameAs,
  requireRoom,
  requireUnused,
  withDraft,
} from './disk';
import { describeContents, findDamage } from './examine';
import { backupsFolderOf, STAMP, stampOf } from './location';

/**
 * Copies a database as it stood at one instant, without holding up its writers. The copy takes its
 * name only once it has been checked and is on disk. Returns a description of what it holds.
 */
export async function copyDatabase(source: string, target: string): Promise<string> {
  requireUnused(target);
  const folder = dirname(target);
  const isServersOwn = folder === backupsFolderOf(source);
  const isNew = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (isServersOwn && isNew) await handOver(folder, source);
  requireRoom(folder, source);
  return withDraft(target, async (draft) => {
    if (isServersOwn) await handOver(draft, source);
    await reading(source, (client) => client.execute('vacuum file into ?', [draft]));
    const contents = await reading(draft, async (client) => {
      const damage = await findDamage(client);
      if (!damage) return describeContents(client);
      throw new StartupError(`The copy failed its check (${damage}). Run "cybershield doctor".`);
    });
    await addChecksum(draft);
    await flush(draft);
    await nameAs(draft, target);
    await flushFolderOf(target);
    return contents;
  });
}

/** The copies in a folder that are named for their purpose and time. It touches no other file. */
export function seriesIn(folder: string, prefix: 'cybershield' | 'before-migration') {
  const pattern = new RegExp(`^${prefix}-${STAMP}\\.db$`);
  const pathsOf = async (isWanted: (name: string) => boolean) =>
    (await readdir(folder)).filter(isWanted).map((name) => join(folder, name));
  const newestFirst = async () => (await pathsOf((name) => pattern.test(name))).sort().reverse();

  return {
    newestFirst,
    nameAt: (time: number) => join(folder, `${prefix}-${stampOf(time)}.db`),

    /** `fresh` stays even if a clock that was wrong has given others later names. */
    async prune(fresh: string, keep: number): Promise<string[]> {
      const old = (await newestFirst()).filter((path) => path !== fresh).slice(keep - 1);
      for (const path of old) await rm(path, { force: true });
      // A process that is killed cannot remove its draft.
      for (const draft of await pathsOf((name) => name.startsWith(prefix) && DRAFT.test(name))) {
        const touchedAt = (await stat(draft).catch(() => null))?.mtimeMs ?? Infinity;
        if (touchedAt < Date.now() - DAY_MS) await rm(draft, { force: true });
      }
      return old;
    },
  };
}
