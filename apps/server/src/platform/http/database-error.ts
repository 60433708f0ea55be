import { isBusy, isOutdated, isUnanswered, isUnwritable } from '../db/faults';
import { isConflict } from '../db/preconditions';
import { ApiError } from './api-error';

/** What to tell a caller whose one commit the database did not take. Undefined for any other error. */
export function explainDatabaseError(error: unknown): ApiError | undefined {
  if (isBusy(error) || isConflict(error)) {
    return new ApiError('DATABASE_BUSY', 'The database is busy and saved nothing. Try again.', 1);
  }
  if (isOutdated(error)) {
    return new ApiError('SHUTTING_DOWN', 'The server is being upgraded. Try again shortly.', 5);
  }
  if (isUnwritable(error)) {
    const message = "Nothing was saved: the server's disk is full or failing. Try again shortly.";
    return new ApiError('STORAGE_FULL', message, 10);
  }
  if (isUnanswered(error)) {
    const message = 'The database did not answer, so a change may or may not have been saved.';
    return new ApiError('TIMED_OUT', message, 2);
  }
  return undefined;
}
