import {
  createSession,
  type Access,
  type Session,
  type SessionUser,
  type SignedOut,
} from './session';

const sessions = new Set<Session>();

const WAYS = ['server', 'tokenUrl', 'org', 'getToken'] as const;

/**
 * The one session, and so the one token, of all the components on the page that have the same
 * access. It is forgotten when the last of them leaves, since the next may be another person's.
 */
export function joinSession(given: Access, user: SessionUser, signedOut?: SignedOut) {
  const access = { ...given, server: new URL(given.server).href };
  const session =
    [...sessions].find(
      (each) => !each.hasEnded() && WAYS.every((way) => each.access[way] === access[way]),
    ) ?? createSession(access, signedOut);
  sessions.add(session);
  session.users.add(user);
  function leave() {
    session.users.delete(user);
    if (session.users.size === 0) sessions.delete(session);
  }
  return { session, leave };
}
