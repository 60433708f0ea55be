import type { ErrorHandler } from 'hono';
import { z } from 'zod';
import { explainStripeError, isStripeError } from '../billing/stripe';
import { isBusy, isOutdated, isUnanswered, isUnwritable } from '../db/faults';
import { isConflict } from '../db/preconditions';
import type { Deps } from '../deps';
import { ApiError, ERROR_STATUS } from './api-error';
import type { Env } from './context';

export const errorSchema = z
  .object({
    error: z.object({
      code: z.string(),
      message: z.string(),
      requestId: z.string(),
      timestamp: z.iso.datetime(),
    }),
  })
  .meta({ id: 'Error' });

function publicForm(error: Error): ApiError {
  if (error instanceof ApiError) return error;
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
  if (isStripeError(error)) return explainStripeError(error);
  const message = 'Something went wrong on our side. Quote the request id to the operator.';
  return new ApiError('INTERNAL_ERROR', message);
}

/** Gives every failure the one error format. An unexpected one reaches only the log. */
export const errorReply =
  ({ log, clock }: Deps): ErrorHandler<Env> =>
  (error, c) => {
    const { code, message, retryAfterSeconds } = publicForm(error);
    const status = ERROR_STATUS[code];
    const requestId = c.get('requestId');
    // Drizzle's own message lists the query's values, which may be personal.
    if ((status >= 500 && code !== 'OVERLOADED' && !isOutdated(error)) || isStripeError(error))
      log.error({ err: error.cause ?? error, requestId }, 'request failed');
    if (status === 401) c.header('WWW-Authenticate', 'Bearer');
    if (retryAfterSeconds) c.header('Retry-After', String(retryAfterSeconds));
    const timestamp = new Date(clock()).toISOString();
    return c.json({ error: { code, message, requestId, timestamp } }, status);
  };
