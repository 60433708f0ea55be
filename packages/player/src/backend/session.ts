import {
  createLearnerClient,
  CyberShieldError,
  learnerIdOf,
  tokenFromUrl,
  type Fetch,
  type GetToken,
} from '@cybershield/sdk';
import { clearUnsentWork } from '../unsent/storage';
import { createServerBackend } from './server-backend';
import { throttle } from './throttle';

/** Whose training to show. At most one of the ways to a token is set. */
export interface Access {
  server: string;
  tokenUrl?: string;
  org?: string;
  getToken?: GetToken;
  fetch?: Fetch;
}

/** The learner who has just signed out, or true if it is not known who that was. */
export type SignedOut = string | true;

/** A component that uses a session. */
export interface SessionUser {
  /** The person has changed or left. */
  restart: (signedOut?: SignedOut) => void;
  /** The person may have changed. */
  recheck: () => void;
}

export type Session = ReturnType<typeof createSession>;

const refusal = (code: string, message: string) =>
  new CyberShieldError({ code, message, status: 401 });

/** Few hosts need the pop-up, so its code is fetched when the first token is. */
const popUpCode = () => import('../sign-in/grant');

/**
 * One person's backend and token, shared by components. It ends when a token names someone else.
 * A host's own session may outlast `signOut`, so `signedOut` is refused until they ask to come back.
 */
export function createSession(access: Access, signedOut?: SignedOut) {
  const { server, tokenUrl, org, fetch } = access;
  const users = new Set<SessionUser>();
  let learnerId: string | undefined;
  let hasEnded = false;
  let fromPopUp: (() => string | null) | undefined;

  function end(who?: SignedOut) {
    hasEnded = true;
    client?.forgetToken();
    for (const user of [...users]) user.restart(who);
  }

  async function askForToken() {
    if (tokenUrl) return tokenFromUrl(tokenUrl, fetch)();
    if (!org) return access.getToken?.();
    const token = (fromPopUp ??= (await popUpCode()).tokensFromPopUp({ server, org }))();
    if (token) return token;
    throw refusal('POP_UP_SIGN_IN', 'Nobody is signed in.');
  }

  async function getToken() {
    const token = (!hasEnded && (await askForToken())) || '';
    const named = learnerIdOf(token);
    if (signedOut === true || (named && named === signedOut)) {
      throw refusal('SIGNED_OUT', 'The learner has been signed out.');
    }
    if (named && named !== (learnerId ??= named)) end();
    if (hasEnded) throw refusal('LEARNER_CHANGED', 'The learner has left.');
    return token;
  }

  const hasLearner = tokenUrl ?? org ?? access.getToken;
  const client = hasLearner ? createLearnerClient({ server, getToken, fetch }) : undefined;
  // React makes a new inline function at each render, and each check costs the host a request.
  const recheckSoon = throttle(() => users.forEach((user) => user.recheck()));

  return {
    access,
    users,
    backend: createServerBackend(access, client),
    /** Set once one of the components has taken on the unsent work of earlier visits. */
    hasResent: false,
    hasEnded: () => hasEnded,
    learnerId: () => learnerId,
    confirmLearner: async () => client?.getLearnerId(),
    allowSignIn: () => void (signedOut = undefined),

    /** Nothing more is sent until the new function has said whom it names. */
    changeGetToken(next: GetToken) {
      if (next === access.getToken) return;
      access.getToken = next;
      signedOut = undefined;
      client?.forgetToken();
      recheckSoon();
    },

    signOut: async () => {
      clearUnsentWork();
      if (!org) return end(learnerId ?? signedOut ?? true);
      const ended = (await popUpCode()).forgetSignIn({ server, org });
      end();
      await ended;
    },
  };
}
