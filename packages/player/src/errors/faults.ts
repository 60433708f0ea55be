import type { RefusalKey } from '../strings/refusal-strings';
import type { StringKey } from '../strings/strings';

export interface Advice<Key = StringKey | RefusalKey> {
  /** What the learner reads. */
  learner: Key;
  /** What the host's developer should do. */
  fix: string;
}

export const UNEXPECTED: Advice<StringKey> = {
  learner: 'errorUnexpected',
  fix: "Look for this request's id in the training server's log.",
};

/** For any 429 or 503 of ours, which the player waits out. */
export const BUSY: Advice<StringKey> = {
  learner: 'errorBusy',
  fix: "None: the player waits. If it lasts, check the training server's log.",
};

/** Failures that can leave more code out of reach, so their advice comes with the player. */
export const FAULTS: Record<string, Advice<StringKey>> = {
  TOKEN_UNAVAILABLE: {
    learner: 'errorToken',
    fix: 'Make token-url answer a same-origin POST with { token }, or getToken return one.',
  },
  RATE_LIMITED: BUSY,
  OVERLOADED: BUSY,
  TIMED_OUT: BUSY,
  DATABASE_BUSY: BUSY,
  STORAGE_FULL: BUSY,
  SERVER_UNREACHABLE: {
    learner: 'errorUnreachable',
    fix: "Check that the server is running at that address, and that the page's CSP allows it in connect-src.",
  },
  INTERNAL_ERROR: UNEXPECTED,
  SCRIPT_UNAVAILABLE: {
    learner: 'errorScript',
    fix: "Check the connection, and that the page's CSP allows the player's origin in script-src.",
  },
  MEDIA_UNAVAILABLE: {
    learner: 'errorUnreachable',
    fix: "Check that the page's CSP allows the training server in media-src.",
  },
};
