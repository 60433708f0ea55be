import type { Client } from '@libsql/client';
import { readMigrationFiles } from 'drizzle-orm/migrator';

/** Each is known by the time at which it was generated. */
export async function readAppliedMigrations(client: Client) {
  try {
    const { rows } = await client.execute('select hash, created_at from __drizzle_migrations');
    return rows.map((row) => ({ hash: row.hash as string, when: Number(row.created_at) }));
  } catch (error) {
    if (error instanceof Error && error.message.includes('no such table')) return [];
    throw error;
  }
}

/** A remote server may keep tables of its own, so only a file is judged by them. */
async function holdsTables(client: Client): Promise<boolean> {
  if (client.protocol !== 'file') return false;
  const { rows } = await client.execute(
    "select 1 from pragma_table_list where name not like 'sqlite%' and name <> '__drizzle_migrations'",
  );
  return rows.length > 0;
}

/** How a database compares with this release's migrations. It changes nothing. */
export async function readMigrationState(client: Client, migrationsFolder: string) {
  const known = readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis);
  // Read first: another process may commit the first migration between the two.
  const hasTables = await holdsTables(client);
  const applied = (await readAppliedMigrations(client)).map(({ when }) => when);
  const unknown = applied.filter((when) => !known.includes(when));
  let origin: 'empty' | 'ours' | 'newer' | 'foreign' = 'ours';
  if (applied.length === 0) origin = hasTables ? 'foreign' : 'empty';
  else if (unknown.length > 0) origin = unknown.length < applied.length ? 'newer' : 'foreign';
  return { origin, applied, pending: known.filter((when) => !applied.includes(when)) };
}

/** Why this release must not touch a database. */
export const REFUSALS = {
  newer: {
    fault: 'The database has been migrated by a newer release of CyberShield than this one.',
    fix: 'Install that release again. To go back to this one, restore the "before-migration" backup that the upgrade made, and lose what has happened since.',
  },
  foreign: {
    fault: 'The database belongs to another program.',
    fix: 'Check DATA_DIR and DATABASE_URL.',
  },
};
