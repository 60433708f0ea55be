import {
  createClient,
  LibsqlError,
  type Config,
  type InStatement,
  type InValue,
} from '@libsql/client';
import { NO_ANSWER } from './faults';
import type { Driver } from './file-client';

/** Writes take turns, so one call that hung would hold up them all. */
const TIMEOUT_MS = 30_000;
/** A migration may rewrite whole tables. */
const MIGRATION_TIMEOUT_MS = 30 * 60_000;

const fetchWithin = (timeoutMs: number) => async (request: Request) => {
  try {
    const reply = await fetch(request, { signal: AbortSignal.timeout(timeoutMs) });
    return new Response(await reply.arrayBuffer(), reply);
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new LibsqlError(`The database server did not answer: ${message}`, NO_ANSWER);
  }
};

/** The server refuses half a surrogate pair, which a file stores as U+FFFD. So does UTF-8. */
function wellFormed(statement: InStatement): InStatement {
  if (typeof statement === 'string') return statement;
  const args = ((statement.args ?? []) as InValue[]).map((value) =>
    typeof value === 'string' ? Buffer.from(value).toString() : value,
  );
  return { sql: statement.sql, args };
}

/** A client for a libSQL server. */
export function openRemote(config: Config): Driver {
  const connect = (timeoutMs: number) => createClient({ ...config, fetch: fetchWithin(timeoutMs) });
  const client = connect(TIMEOUT_MS);
  return {
    execute: (statement) => client.execute(wellFormed(statement)),
    batch: (statements) => client.batch(statements.map(wellFormed), 'write'),
    migrate(statements) {
      const patient = connect(MIGRATION_TIMEOUT_MS);
      return patient.migrate(statements).finally(() => patient.close());
    },
    close: () => Promise.resolve(client.close()),
  };
}
