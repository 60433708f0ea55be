import type { Client, Config } from '@libsql/client';
import { drizzle } from 'drizzle-orm/libsql';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { createFinder } from './lookup';
import { bringUpToDate } from './migrate';
import { oneAtATime } from './one-at-a-time';
import { createQueuedClient } from './queued-client';
import { guardRelease } from './release-guard';
import { openReports } from './reports';
import { createWriter } from './writer';

/** How long a call waits for another process's lock before it fails. */
const PATIENCE_MS = 10_000;

/** Opens the database and brings it up to date. */
export async function openDatabase(
  config: Config,
  migrationsFolder: string,
  patienceMs = PATIENCE_MS,
) {
  const { client, outdated, requireCurrent } = guardRelease(
    createQueuedClient(config, patienceMs),
    readMigrationFiles({ migrationsFolder }).length,
  );
  const orm = drizzle<Record<string, never>, Client>(client);
  try {
    await bringUpToDate(client, migrationsFolder);
  } catch (error) {
    await client.end();
    throw error;
  }
  const reports = openReports(client, config, patienceMs);
  return {
    /** For reading, and for building the changes that `write` takes. */
    orm,
    write: createWriter(client),
    find: createFinder(client),
    /** Spares a process's own requests from conflicting. Other processes still need preconditions. */
    oneAtATime: oneAtATime(),
    /** Use it through `forReports`. */
    reportsOrmFor: reports.ormFor,
    /** Aborted once this process has found that a newer release has migrated the database. */
    outdated,
    /** Looks now, and throws if one has. Every write looks for itself. */
    requireCurrent,
    async close() {
      await reports.close();
      await client.end();
    },
  };
}

export type Database = Awaited<ReturnType<typeof openDatabase>>;
