import type { Client, InStatement, InValue } from '@libsql/client';
import { isBusy, isOutdated, isUnanswered, isUnwritable } from './faults';
import { grouped } from './grouped';

/**
 * A drizzle insert, update or delete that has been built but not run. Awaiting one would run it, so
 * an async function returns its changes in an array.
 */
interface Query {
  toSQL(): { sql: string; params: unknown[] };
}

/** One row for a statement that takes many. Rows are applied after the commit's other changes. */
export interface RowChange {
  statement: string;
  row: unknown[];
  /** Set where the statement reads what other rows write. */
  isLast?: true;
}

export type Change = Query | RowChange;

/** Each statement has a cost of its own, so rows for the same statement are sent as one. */
function statementsOf(changes: Change[]): InStatement[] {
  const statements: InStatement[] = [];
  const rows = new Map<string, unknown[][]>();
  const isLast = (change: Change) => Number('isLast' in change);
  for (const change of [...changes].sort((a, b) => isLast(a) - isLast(b))) {
    if ('toSQL' in change) {
      const { sql, params } = change.toSQL();
      statements.push({ sql, args: params as InValue[] });
    } else if (!rows.get(change.statement)?.push(change.row)) {
      rows.set(change.statement, [change.row]);
    }
  }
  for (const [sql, list] of rows) statements.push({ sql, args: [JSON.stringify(list)] });
  return statements;
}

/** Each call's changes are atomic, and on disk when it resolves. Concurrent calls share a commit. */
export function createWriter(client: Client): (changes: Change[]) => Promise<void> {
  const commit = async (changes: Change[]) => {
    await client.batch(statementsOf(changes), 'write');
  };

  return grouped(async (group) => {
    try {
      await commit(group.flatMap(({ input }) => input));
      for (const { resolve } of group) resolve();
    } catch (error) {
      if (group.length === 1 || isBusy(error) || isUnwritable(error) || isOutdated(error))
        throw error;
      // A replay could commit them twice.
      if (isUnanswered(error)) throw error;
      // One member's failure rolled back them all.
      for (const { input, resolve, reject } of group) await commit(input).then(resolve, reject);
    }
  });
}
