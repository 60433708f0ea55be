/** What one player tells the others on its page. It names a change, and each fetches its own copy. */
export interface SyncMessage {
  courseId?: string;
  moduleId?: string;
  /** Whether the learner's progress has changed, and not only their place in a quiz. */
  progressed?: boolean;
  /** A failure has passed, so the others may as well try again too. */
  recovered?: boolean;
}

/** A window event, so that it reaches players in other bundles. Older ones listen for this name. */
const EVENT = 'cybershield:news';

export function createSyncChannel(onSyncMessage: (message: SyncMessage) => void) {
  let page: EventTarget | undefined;
  let own: Event | undefined;
  const onEvent = (event: Event) => {
    if (event !== own) onSyncMessage((event as CustomEvent<SyncMessage>).detail);
  };
  return {
    /** Still works once the listening has stopped, for the last actions of a player that has left. */
    broadcast: (detail: SyncMessage) =>
      void page?.dispatchEvent((own = new CustomEvent(EVENT, { detail }))),
    listen: (window: EventTarget) => {
      (page = window).addEventListener(EVENT, onEvent);
      return () => window.removeEventListener(EVENT, onEvent);
    },
  };
}
