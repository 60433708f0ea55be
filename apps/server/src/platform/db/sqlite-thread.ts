// One connection to the database file. Here, waiting for the disk or a lock stalls no request.
import { workerData } from 'node:worker_threads';
import Sqlite from 'libsql';
import { serveRpc, lowerThreadPriority } from '../threads/serve-rpc';

export interface Connection {
  path: string;
  isForReports: boolean;
}

export interface Statement {
  sql: string;
  args: unknown[];
}

export interface Outcome {
  columns: string[];
  rows: unknown[][];
  rowsAffected: number;
}

const { path, isForReports } = workerData as Connection;

/** Reads share this thread, so a write gives up early and is tried again from outside. */
const BUSY_TIMEOUT_MS = 25;
const MOST_PREPARED = 200;
const PRAGMAS = isForReports
  ? 'query_only=ON cache_size=-32000'
  : 'journal_mode=WAL synchronous=FULL foreign_keys=ON cache_size=-12000 journal_size_limit=67108864';

const prepared = new Map<string, { statement: Sqlite.Statement; columns: string[] }>();
let database: Sqlite.Database | undefined;

function connection(): Sqlite.Database {
  if (database) return database;
  const opened = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
  for (const pragma of PRAGMAS.split(' ')) opened.exec(`pragma ${pragma}`);
  return (database = opened);
}

function prepare(sql: string) {
  const statement = connection().prepare(sql);
  const columns = statement.columns().map(({ name }) => name);
  return { statement: columns.length > 0 ? statement.raw() : statement, columns };
}

function run({ sql, args }: Statement): Outcome {
  const ready = prepared.get(sql) ?? prepare(sql);
  // The map keeps its order, so the first is the least recently used. A pragma acts when prepared.
  prepared.delete(sql);
  if (/^\s*(select|with|insert|update|delete)\b/i.test(sql)) prepared.set(sql, ready);
  if (prepared.size > MOST_PREPARED) prepared.delete(prepared.keys().next().value ?? '');

  const { statement, columns } = ready;
  const values = args.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value));
  return columns.length > 0
    ? { columns, rows: statement.all(values) as unknown[][], rowsAffected: 0 }
    : { columns, rows: [], rowsAffected: statement.run(values).changes };
}

/**
 * A statement that meets SQLITE_BUSY stays open, and its connection then reports writes as done and
 * never commits them. So the connection is replaced after any fault that is not `harmless`.
 */
function guarded<Result>(work: () => Result, harmless = /^SQLITE_(CONSTRAINT|FULL)/): Result {
  try {
    return work();
  } catch (error) {
    try {
      if (database?.inTransaction) database.exec('rollback');
    } finally {
      if (!harmless.test((error as { code?: string }).code ?? '')) disconnect();
    }
    throw error;
  }
}

function disconnect(): void {
  prepared.clear();
  database?.close();
  database = undefined;
}

function batch(statements: Statement[]): Outcome[] {
  // `exec` leaves no statement open, so waiting for the lock costs no connection.
  guarded(() => connection().exec('begin immediate'), /^SQLITE_BUSY/);
  return guarded(() => {
    const outcomes = statements.map(run);
    connection().exec('commit');
    return outcomes;
  });
}

const calls = {
  execute: (statement: Statement) =>
    /^\s*(insert|update|delete)\b/i.test(statement.sql)
      ? (batch([statement])[0] as Outcome)
      : guarded(() => run(statement)),
  batch,
  migrate(statements: Statement[]) {
    connection().exec('pragma foreign_keys=OFF');
    try {
      return batch(statements);
    } finally {
      prepared.clear();
      database?.exec('pragma foreign_keys=ON');
    }
  },
};
export type SqliteCalls = typeof calls;

if (isForReports) lowerThreadPriority();
serveRpc(calls);
