import type { Backend } from '../backend/backend';
import type { Access, Session, SignedOut } from '../backend/session';
import { joinSession } from '../backend/shared-session';
import type { Provider } from '../sign-in/grant';
import { createPlayer, type Names, type Player } from '../store/player';
import type { Emit } from '../store/state';

/** One person's time in one component. */
export interface Visit {
  number: number;
  player: Player;
  /** There is none with a host's own backend. */
  session?: Session;
  /** Set where the sign-in is ours to offer and to end. */
  popUp?: Provider & { onLeft: () => Promise<void> };
}

/** Makes an `emit` for each visit. A late reply to the last person must not pass for the next one's. */
export function latestOnly(emit: Emit): () => Emit {
  let latest: Emit;
  return () => {
    const own: Emit = (name, detail) => {
      if (own === latest) emit(name, detail);
    };
    return (latest = own);
  };
}

/**
 * A visit begins on subscribing and not on rendering. By then a component that this one replaces
 * has left, so a change of `key` does not hand one person's token to the next.
 */
export function createVisits(
  source: (() => Backend | Access) | undefined,
  newEmit: () => Emit,
  names?: Names,
) {
  let visit: Visit | null = null;
  let count = 0;
  function subscribe(onChange: () => void) {
    let stop: (() => void) | undefined;
    const user = { restart: start, recheck: () => visit?.player.recheck() };
    function start(signedOut?: SignedOut) {
      stop?.();
      if (!source) return;
      const given = source();
      const joined = 'mode' in given ? undefined : joinSession(given, user, signedOut);
      const session = joined?.session;
      const player = createPlayer(
        session?.backend ?? (given as Backend),
        newEmit(),
        names,
        session,
      );
      const { server = '', org } = session?.access ?? {};
      const popUp = session && org ? { server, org, onLeft: session.signOut } : undefined;
      visit = { number: ++count, player, session, popUp };
      const detach = player.attach(window);
      stop = () => {
        detach();
        joined?.leave();
      };
      onChange();
    }
    start();
    return () => stop?.();
  }
  return { subscribe, current: () => visit };
}
