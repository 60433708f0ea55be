import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Settings } from '../../platform/config/settings';
import { StartupError } from '../../platform/config/startup-error';
import { isBusy } from '../../platform/db/faults';
import { acquireFileLock, isDamage } from '../../platform/files/attach';
import { FORGET_CHECKSUM } from '../../platform/files/checksum';
import {
  COMPANIONS,
  explained,
  flush,
  flushFolderOf,
  handOver,
  nameAs,
  withDraft,
} from '../../platform/files/disk';
import { databaseFileOf, stampOf } from '../../platform/files/location';
import { WRONG_KEY_FIX } from './same-key';
import { vetBackup } from './vet-backup';

/** Keeps servers out until it is released. One that is too damaged to open is in use by none. */
async function shutOut(database: string) {
  return acquireFileLock(database).catch((error: unknown) => {
    if (isDamage(error)) return undefined;
    if (!isBusy(error)) throw error;
    throw new StartupError('A server or another command has the database open. Stop it first.');
  });
}

function asideFor(database: string, time: number): string {
  const name = `${database}.replaced-${stampOf(time)}`;
  return ['', ...COMPANIONS].some((end) => existsSync(name + end))
    ? asideFor(database, time + 1000)
    : name;
}

/** Puts the draft in the database's place. Returns the names under which the old files are kept. */
async function replace(database: string, draft: string): Promise<string[]> {
  const isPresent = existsSync(database);
  const held = isPresent ? await shutOut(database) : undefined;
  try {
    // A backup that was copied into place by hand has a stale one. A damaged file may refuse this.
    await held?.client.executeMultiple(FORGET_CHECKSUM).catch(() => undefined);
    const aside = asideFor(database, Date.now());
    const kept = isPresent ? [aside] : [];
    if (isPresent) await nameAs(database, aside);
    // A log left in place would be played into the new database, and ruin it.
    for (const end of ['-wal', '-journal'].filter((each) => existsSync(database + each))) {
      await rename(database + end, aside + end);
      kept.push(aside + end);
    }
    await rm(`${database}-shm`, { force: true });
    await rename(draft, database);
    await flushFolderOf(database);
    return kept;
  } finally {
    await held?.release();
  }
}

async function putInPlace(settings: Settings, migrationsFolder: string, backup: string) {
  const database = databaseFileOf(settings.databaseUrl);
  if (!database) {
    throw new StartupError(
      "DATABASE_URL names a remote database, and this command replaces only a file. Use your database server's own tools, or unset DATABASE_URL to restore into DATA_DIR.",
    );
  }
  if (backup === database) throw new StartupError('That is the database itself, not a backup.');
  await mkdir(dirname(database), { recursive: true, mode: 0o700 });
  return withDraft(database, async (draft) => {
    const found = await vetBackup(backup, draft, { settings, migrationsFolder });
    await handOver(draft, existsSync(database) ? database : dirname(database));
    await flush(draft);
    return { ...found, database, kept: await replace(database, draft) };
  });
}

/** Replaces the database with a backup that has passed every check, and says what was done. */
export async function restore(settings: Settings, migrationsFolder: string, backup: string) {
  const done = await putInPlace(settings, migrationsFolder, resolve(backup)).catch(
    explained('Nothing was restored.'),
  );
  const report = [
    `Restored ${done.database}: ${done.contents}.`,
    ...done.kept.map((path) => `What it replaced is kept as ${path}`),
    done.checksum === 'none' &&
      'The file was not made by "cybershield backup" and has no checksum, so only its structure was checked.',
    done.pending.length > 0 && 'It is from an earlier release, and the next start will migrate it.',
    done.key === 'different' &&
      `SECRET_KEY is not the key that this backup was made under, so the server will not start. ${WRONG_KEY_FIX}`,
  ];
  return { kept: done.kept, report: report.filter((line) => line !== false) };
}
