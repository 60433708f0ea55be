import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Settings } from '../../platform/config/settings';
import { StartupError } from '../../platform/config/startup-error';
import { readAppliedMigrations } from '../../platform/db/migration-state';
import { reading } from '../../platform/files/attach';
import { copyDatabase, seriesIn } from '../../platform/files/copy';
import { bytesOf, explained, megabytes } from '../../platform/files/disk';
import { backupsFolderOf, databaseFileOf } from '../../platform/files/location';

interface Choices {
  /** A file, or a folder that exists or ends in a slash. */
  to?: string;
  /** How many of the folder's backups to leave, this one included. */
  keep?: number;
}

const isFolder = (path: string) =>
  /[/\\]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();

async function requireSource({ databaseUrl }: Settings): Promise<string> {
  const source = databaseFileOf(databaseUrl);
  if (!source) {
    throw new StartupError(
      "DATABASE_URL names a remote database, and this command copies only a file. Use your database server's own backups.",
    );
  }
  if (existsSync(source) && (await reading(source, readAppliedMigrations)).length > 0)
    return source;
  throw new StartupError(
    `There is no CyberShield database at ${source}. Give this command the server's DATA_DIR.`,
  );
}

async function write(settings: Settings, { to, keep }: Choices, now: number) {
  const source = await requireSource(settings);
  const place = resolve(to ?? backupsFolderOf(source));
  const series = to === undefined || isFolder(to) ? seriesIn(place, 'cybershield') : undefined;
  if (keep && !series) throw new StartupError(`--keep needs a folder. For a new one, use ${to}/`);
  const file = series?.nameAt(now) ?? place;
  return { file, series, contents: await copyDatabase(source, file) };
}

/** Backs the database up as it is, whatever its release, and says what was done. */
export async function backUp(settings: Settings, choices: Choices = {}, now = Date.now()) {
  const { file, series, contents } = await write(settings, choices, now).catch(
    explained('No backup was made.'),
  );
  const removed = await series
    ?.prune(file, choices.keep ?? Infinity)
    .catch(explained(`${file} was written, but older backups could not be removed.`));
  const report = [
    `Checked ${megabytes(bytesOf(file))}: ${contents}.`,
    ...(removed ?? []).map((path) => `Removed ${path}`),
    'SECRET_KEY is not in the backup. Keep it separately.',
  ];
  return { file, report };
}
