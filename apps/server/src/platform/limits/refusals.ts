import type { Settings } from '../config/settings';
import { ApiError, ERROR_STATUS } from '../http/api-error';
import { perMinute } from './per-minute';

/**
 * Counts what a guard threw against the caller's address, and throws it again, or a 429 past the
 * limit. A request that is let in is never counted here, so an office's good ones carry on.
 */
export function refusalCounter(limits: Settings['limits']) {
  const countWrong = perMinute(limits.refusals, 'wrong credentials from one address');
  const countOther = perMinute(limits.address, 'refused requests from one address');

  return async (address: string, error: unknown): Promise<never> => {
    if (!(error instanceof ApiError) || ERROR_STATUS[error.code] >= 500) throw error;
    // An expired token was a real one, and a whole office may need to be told to renew at once.
    const isWrong = ERROR_STATUS[error.code] === 401 && error.code !== 'TOKEN_EXPIRED';
    // By code too, so that a script with a bad key hides nobody's "Please log in".
    await (isWrong ? countWrong(`${error.code} ${address}`) : countOther(address));
    throw error;
  };
}
