import { countOf } from '@cybershield/core';
import { CyberShieldError } from '@cybershield/sdk';

const UNEXPECTED = 'An unexpected error occurred. Please try again later.';
const FORBIDDEN = 'You do not have permission to perform this action.';
const SIGNED_OUT = 'Your session is no longer valid. Please log in again.';

/** Where a code is not here, the server's own message was written for the person to read. */
const WORDING: Partial<Record<string, string>> = {
  INVALID_CREDENTIALS: 'Invalid email or password. Please try again.',
  SIGN_IN_REQUIRED: SIGNED_OUT,
  TOKEN_EXPIRED: SIGNED_OUT,
  TOKEN_INVALID: SIGNED_OUT,
  PERMISSION_DENIED: FORBIDDEN,
  INVALID_REQUEST: 'Please check your input and try again.',
  SERVER_UNREACHABLE: 'Network error. Please check your connection and try again.',
  DATABASE_BUSY: 'A system error occurred. Please try again later.',
  SHUTTING_DOWN: 'The server is restarting. Please try again in a moment.',
  TIMED_OUT:
    'Request timed out. Please try again. If you were saving a change, first check whether it was made.',
  INTERNAL_ERROR: UNEXPECTED,
};

export const codeOf = (error: unknown): string | undefined =>
  error instanceof CyberShieldError ? error.code : undefined;

/** What to tell the person about any failure. */
export function messageOf(error: unknown): string {
  if (!(error instanceof CyberShieldError)) return UNEXPECTED;
  // A limit on attempts is worded for the person. One on traffic is worded for a developer.
  if (error.status === 429 && !error.message.startsWith('Too many')) {
    const wait = error.retryAfter ? ` ${countOf(error.retryAfter, 'second')}` : '';
    return `Too many requests. Please wait${wait} before trying again.`;
  }
  return WORDING[error.code] ?? error.message;
}

/** Whether the same call may work in a moment. A limit is not such a fault. */
export const isRetryable = (error: unknown): boolean =>
  error instanceof CyberShieldError && error.isTemporary && error.status !== 429;
