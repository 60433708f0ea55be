import { LibsqlError, type InArgs, type InStatement, type ResultSet } from '@libsql/client';
import { OUTDATED } from './faults';
import { REFUSALS } from './migration-state';
import type { QueuedClient } from './queued-client';

/**
 * Keeps a release from writing to a database that a newer one has migrated. The check is the first
 * statement of every commit, under the write lock, so no write can follow the migration's.
 */
export function guardRelease(client: QueuedClient, knownMigrations: number) {
  const ifMigrated = `select null where (select count(*) from __drizzle_migrations) > ${knownMigrations}`;
  const guard = `insert into __drizzle_migrations (hash) ${ifMigrated}`;
  const outdated = new AbortController();

  function refuse(): never {
    outdated.abort(new LibsqlError(REFUSALS.newer.fault, OUTDATED));
    throw outdated.signal.reason;
  }

  async function batch(statements: InStatement[]): Promise<ResultSet[]> {
    try {
      return (await client.batch([guard, ...statements])).slice(1);
    } catch (error) {
      if (String(error).includes('constraint failed: __drizzle_migrations.hash')) refuse();
      throw error;
    }
  }

  async function execute(given: InStatement, args?: InArgs): Promise<ResultSet> {
    const statement = typeof given === 'string' ? { sql: given, args } : given;
    if (!/^\s*(insert|update|delete)\b/i.test(statement.sql)) return client.execute(statement);
    return (await batch([statement]))[0] as ResultSet;
  }

  async function requireCurrent(): Promise<void> {
    if ((await client.execute(ifMigrated)).rows.length > 0) refuse();
  }

  return {
    client: { ...client, batch, execute } satisfies QueuedClient,
    outdated: outdated.signal,
    requireCurrent,
  };
}
