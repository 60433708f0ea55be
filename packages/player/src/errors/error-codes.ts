import type { StringKey } from '../strings/strings';

export interface Advice {
  /** What the learner reads. */
  learner: StringKey;
  /** What the host's developer should do. */
  fix: string;
}

const MINT = 'Have your token route mint a new learner token on every call.';

export const UNEXPECTED: Advice = {
  learner: 'errorUnexpected',
  fix: "Look for this request's id in the training server's log.",
};

/** For any 429 or 503 of ours, which the player waits out. */
export const BUSY: Advice = {
  learner: 'errorBusy',
  fix: "None: the player waits. If it lasts, check the training server's log.",
};

export const ERROR_CODES: Record<string, Advice> = {
  INVALID_ATTRIBUTE: { learner: 'errorSetup', fix: 'Give the attribute a valid value.' },
  TOKEN_UNAVAILABLE: {
    learner: 'errorToken',
    fix: 'Make token-url answer a same-origin POST with { token }, or getToken return one.',
  },
  TOKEN_INVALID: { learner: 'errorToken', fix: `${MINT} Mint it on this same server.` },
  TOKEN_EXPIRED: { learner: 'errorSignedOut', fix: `${MINT} Do not cache its reply.` },
  KEY_INVALID: { learner: 'errorSetup', fix: 'Check the API key that your token route uses.' },
  KEY_REVOKED: { learner: 'errorSetup', fix: 'Give your token route a new API key.' },
  KEY_EXPOSED: {
    learner: 'errorSetup',
    fix: `An API key reached the browser: revoke it now. ${MINT}`,
  },
  SCOPE_MISSING: { learner: 'errorSetup', fix: 'Use an API key with the tokens:create scope.' },
  ORIGIN_NOT_ALLOWED: {
    learner: 'errorSetup',
    fix: "Add this page's origin to your organisation's allowed origins.",
  },
  MEMBER_DEACTIVATED: { learner: 'errorDeactivated', fix: 'Have an admin reactivate the member.' },
  NOT_A_LEARNER: { learner: 'errorNoTraining', fix: 'Have an admin include them in training.' },
  NO_SEATS: { learner: 'errorNoSeats', fix: 'Add seats, or deactivate a member who has left.' },
  SUBSCRIPTION_LAPSED: { learner: 'errorLapsed', fix: 'Have an admin renew the subscription.' },
  COURSE_NOT_FOUND: {
    learner: 'errorCourseNotFound',
    fix: 'Set course to an id from GET /api/v1/courses.',
  },
  MODULE_NOT_FOUND: {
    learner: 'selectModule',
    fix: "Set module to one of this course's ids from GET /api/v1/courses, or leave it out.",
  },
  SIGN_IN_REQUIRED: {
    learner: 'signInText',
    fix: 'Set token-url, getToken or org: free access opens only the free modules.',
  },
  POP_UP_SIGN_IN: { learner: 'signInText', fix: 'None: the learner is offered a Log In button.' },
  INVALID_REQUEST: {
    learner: 'errorUnexpected',
    fix: 'Correct the field that the message names, and keep the player at the same version as the server.',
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
  PLAYER_ERROR: {
    learner: 'errorUnexpected',
    fix: 'Report this message, with the course and module, to whoever runs the training server.',
  },
};
