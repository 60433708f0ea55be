import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Client } from '@libsql/client';
import { drizzle } from 'drizzle-orm/libsql';
import { migrate } from 'drizzle-orm/libsql/migrator';
import { StartupError } from '../config/startup-error';
import { acquireFileLock } from '../files/attach';
import { copyDatabase, seriesIn } from '../files/copy';
import { explained, handOver } from '../files/disk';
import { backupsFolderOf } from '../files/location';
import { readMigrationState, REFUSALS } from './migration-state';

const KEPT_BACKUPS = 3;
/** How long a process waits while another backs up and migrates. */
const PATIENCE_MS = 30 * 60_000;

async function requireKnown(client: Client, migrationsFolder: string) {
  const state = await readMigrationState(client, migrationsFolder);
  if (state.origin === 'empty' || state.origin === 'ours') return state;
  const { fault, fix } = REFUSALS[state.origin];
  throw new StartupError(`${fault} Nothing has been changed.\n${fix}`);
}

async function withBackup(file: string, apply: () => Promise<void>): Promise<void> {
  const series = seriesIn(backupsFolderOf(file), 'before-migration');
  let time = Date.now();
  while (existsSync(series.nameAt(time))) time += 1000;
  const backup = series.nameAt(time);
  await copyDatabase(file, backup).catch(
    explained('The database was not migrated, because it could not be backed up first.'),
  );
  try {
    await apply();
  } catch (error) {
    // Nothing changed, and a service that restarts in a loop would fill the disk with copies.
    await rm(backup);
    explained('The migration failed and was undone, so the earlier release still works.')(error);
  }
  console.error(`The database has been migrated. It was first backed up to ${backup}`);
  await series.prune(backup, KEPT_BACKUPS);
}

/** Drizzle chooses the migrations before it takes the lock, so the commit fails if another process has been first. */
async function applyOnce(client: Client, migrationsFolder: string): Promise<void> {
  const { applied } = await requireKnown(client, migrationsFolder);
  const unlessOvertaken = `insert into __drizzle_migrations (hash)
    select null where (select count(*) from __drizzle_migrations) <> ${applied.length}`;
  const guarded: Client = {
    ...client,
    migrate: async (statements) =>
      (await client.migrate([unlessOvertaken, ...statements])).slice(1),
  };
  await migrate(drizzle(guarded), { migrationsFolder });
}

/** Applies the migrations that the database lacks, in one commit, after backing up a file. */
export async function bringUpToDate(client: Client, migrationsFolder: string): Promise<void> {
  const { origin, pending } = await requireKnown(client, migrationsFolder);
  if (pending.length === 0) return;
  const apply = () => applyOnce(client, migrationsFolder);
  if (origin === 'empty' || client.protocol !== 'file') {
    if (origin !== 'empty') console.error('Migrating a remote database. No backup is taken.');
    // Of two processes that start together, the slower fails to migrate and then finds it done.
    return apply().catch(apply);
  }

  const file = (await client.execute('pragma database_list')).rows[0]?.file as string;
  const lock = `${file}.migration-lock`;
  const turn = await acquireFileLock(lock, PATIENCE_MS);
  try {
    await handOver(lock, file);
    const isStillDue = (await requireKnown(client, migrationsFolder)).pending.length > 0;
    if (isStillDue) await withBackup(file, apply);
  } finally {
    await turn.release();
  }
}
