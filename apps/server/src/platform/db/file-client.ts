import { fileURLToPath } from 'node:url';
import {
  LibsqlError,
  type InStatement,
  type InValue,
  type ResultSet,
  type Row,
} from '@libsql/client';
import type { Failure } from '../threads/serve-rpc';
import { openThread } from '../threads/open-thread';
import type { Connection, Outcome, SqliteCalls, Statement } from './sqlite-thread';

/** The part of libSQL's client that the server uses. */
export interface Driver {
  execute(statement: InStatement): Promise<ResultSet>;
  /** Always a write, in one commit. */
  batch(statements: InStatement[]): Promise<ResultSet[]>;
  migrate(statements: InStatement[]): Promise<ResultSet[]>;
  close(): Promise<void>;
}

/** The native library ends the process on a value that it does not know. */
function plainValue(value: InValue): unknown {
  if (typeof value === 'boolean' || value instanceof Date) value = Number(value);
  if (value instanceof ArrayBuffer || value instanceof Uint8Array) return new Uint8Array(value);
  if (value === null || typeof value === 'string' || Number.isFinite(value)) return value;
  throw new TypeError(`The database cannot take this ${typeof value}.`);
}

const plain = (statement: InStatement): Statement =>
  typeof statement === 'string'
    ? { sql: statement, args: [] }
    : { sql: statement.sql, args: ((statement.args ?? []) as InValue[]).map(plainValue) };

const MOST_COLUMNS = 200;

/** Drizzle reads a row by position, and takes its own keys for the columns' names. */
class NamedRow {
  readonly #values: unknown[];

  constructor(values: unknown[], names: [number, string][]) {
    this.#values = values;
    for (const [index, name] of names) Reflect.set(this, name, values[index]);
  }

  get length(): number {
    return this.#values.length;
  }

  static {
    for (let index = 0; index < MOST_COLUMNS; index += 1) {
      Object.defineProperty(this.prototype, index, {
        get(this: NamedRow) {
          return this.#values[index];
        },
      });
    }
  }
}

function resultOf({ columns, rows, rowsAffected }: Outcome): ResultSet {
  if (columns.length > MOST_COLUMNS) throw new Error(`A query has over ${MOST_COLUMNS} columns.`);
  const names = [...columns.entries()].filter(([index, name]) => columns.indexOf(name) === index);
  return {
    ...{ columns, rowsAffected, columnTypes: [], lastInsertRowid: undefined },
    rows: rows.map((values) => new NamedRow(values, names) as unknown as Row),
    toJSON: () => ({ columns, rows }),
  };
}

function revive({ message, code, stack }: Failure): Error {
  if (!code?.startsWith('SQLITE_')) return Object.assign(new Error(message), { code, stack });
  return new LibsqlError(message, code.split('_', 2).join('_'), code);
}

/**
 * A client for a database file, whose connection is in a thread of its own. libSQL's own client
 * blocks the event loop, and prepares every statement anew.
 */
export function openFile(url: string, isForReports = false): Driver {
  const path = /^file:\//.test(url) ? fileURLToPath(url) : decodeURIComponent(url.slice(5));
  const thread = openThread<SqliteCalls>('sqlite', {
    workerData: { path, isForReports } satisfies Connection,
    // A small nursery is collected often, and only a collection frees a finished statement.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
    revive,
  });
  return {
    execute: async (statement) => resultOf(await thread.call('execute', plain(statement))),
    batch: async (statements) => (await thread.call('batch', statements.map(plain))).map(resultOf),
    migrate: async (statements) =>
      (await thread.call('migrate', statements.map(plain))).map(resultOf),
    close: () => thread.close(),
  };
}
