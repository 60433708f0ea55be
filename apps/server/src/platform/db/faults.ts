import { LibsqlError } from '@libsql/client';

/** The client's own error, which drizzle wraps in one of its own. */
export function databaseFaultIn(error: unknown): LibsqlError | undefined {
  if (error instanceof LibsqlError) return error;
  return error instanceof Error ? databaseFaultIn(error.cause) : undefined;
}

const codeOf = (error: unknown): string => databaseFaultIn(error)?.code ?? '';

export const isBusy = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY');

/** A full disk shows as any of these, by which file SQLite was writing. */
export const isUnwritable = (error: unknown): boolean =>
  /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(codeOf(error));

export const NO_ANSWER = 'NO_ANSWER';

/** A libSQL server gave no verdict on a call, so a write may or may not have been committed. */
export const isUnanswered = (error: unknown): boolean =>
  codeOf(error) === NO_ANSWER || /^(SERVER_ERROR|HRANA_)/.test(codeOf(error));

export const OUTDATED = 'OUTDATED';

/** A newer release has migrated the database, so this process saved nothing and never will. */
export const isOutdated = (error: unknown): boolean => codeOf(error) === OUTDATED;
