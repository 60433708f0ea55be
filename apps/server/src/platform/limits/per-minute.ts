import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from '../http/api-error';

/** Counts calls by key, in this process's memory, and refuses those past the limit. */
export function perMinute(limit: number, what: string): (key: string) => Promise<void> {
  const limiter = new RateLimiterMemory({ points: limit, duration: 60 });
  return async (key) => {
    try {
      await limiter.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      const message = `The limit is ${limit} ${what} a minute. Try again in ${seconds} s.`;
      throw new ApiError('RATE_LIMITED', message, seconds);
    }
  };
}
