import type { ErrorHandler } from 'hono';
import { z } from 'zod';
import { isOutdated } from '../db/faults';
import type { Deps } from '../deps';
import { ApiError, ERROR_STATUS } from './api-error';
import type { Env } from './context';
import { explainDatabaseError } from './database-error';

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
  const refusal = explainDatabaseError(error);
  if (refusal) return refusal;
  const message = 'Something went wrong on our side. Quote the request id to the operator.';
  return new ApiError('INTERNAL_ERROR', message);
}

/**
 * Gives every failure the one error format. An unexpected one reaches only the log.
 * `explainService` knows the errors of an outside service, which are always logged.
 */
export const errorReply =
  (
    { log, clock }: Deps,
    explainService: (error: Error) => ApiError | undefined,
  ): ErrorHandler<Env> =>
  (error, c) => {
    const fromService = explainService(error);
    const { code, message, retryAfterSeconds } = fromService ?? publicForm(error);
    const status = ERROR_STATUS[code];
    const requestId = c.get('requestId');
    // Drizzle's own message lists the query's values, which may be personal.
    if ((status >= 500 && code !== 'OVERLOADED' && !isOutdated(error)) || fromService)
      log.error({ err: error.cause ?? error, requestId }, 'request failed');
    if (status === 401) c.header('WWW-Authenticate', 'Bearer');
    if (retryAfterSeconds) c.header('Retry-After', String(retryAfterSeconds));
    const timestamp = new Date(clock()).toISOString();
    return c.json({ error: { code, message, requestId, timestamp } }, status);
  };
