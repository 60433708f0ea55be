import type { ModuleAddress } from './state';

/** What one player tells the others on its page. It names a change, and each fetches its own copy. */
export interface SyncMessage extends Partial<ModuleAddress> {
  /** Whether the learner's progress has changed, and not only their place in a quiz. */
  progressed?: boolean;
  /** A failure has passed, so the others may as well try again too. */
  recovered?: boolean;
}

/** It goes through the window so that an element and a React component, bundled apart, both hear. */
const EVENT = 'cybershield:news';

export function createSyncChannel(hear: (news: SyncMessage) => void) {
  let page: EventTarget | undefined;
  let own: Event | undefined;
  const onEvent = (event: Event) => {
    if (event !== own) hear((event as CustomEvent<SyncMessage>).detail);
  };
  return {
    /** Still works once the listening has stopped, for the last actions of a player that has left. */
    announce: (detail: SyncMessage) =>
      void page?.dispatchEvent((own = new CustomEvent(EVENT, { detail }))),
    listen: (window: EventTarget) => {
      (page = window).addEventListener(EVENT, onEvent);
      return () => window.removeEventListener(EVENT, onEvent);
    },
  };
}
