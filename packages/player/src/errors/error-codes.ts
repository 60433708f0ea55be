import { FAULTS, UNEXPECTED, type Advice } from './faults';
import type { Problem } from './problem';

const MINT = 'Have your token route mint a new learner token on every call.';

/** Every code. A refusal shows that the server is there, so the player fetches this only then. */
export const ERROR_CODES: Record<string, Advice> = {
  ...FAULTS,
  INVALID_ATTRIBUTE: { learner: 'errorSetup', fix: 'Give the attribute a valid value.' },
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
  PLAYER_ERROR: {
    learner: 'errorUnexpected',
    fix: 'Report this message, with the course and module, to whoever runs the training server.',
  },
};

/** Adds the advice for a problem's code, where it has none yet. */
export const withAdvice = <Given extends Pick<Problem, 'code'>>(
  problem: Given,
): Given & Advice => ({
  ...((Object.hasOwn(ERROR_CODES, problem.code) && ERROR_CODES[problem.code]) || UNEXPECTED),
  ...problem,
});
