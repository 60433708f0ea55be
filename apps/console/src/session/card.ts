import { clearUnsentWork } from '@cybershield/player';
import type { Session } from './store';

// A card is used on shared devices, where the next person must find nothing of the last.

export const CARD_PATH = '/card';
const TIMED_OUT = 'ended';

export const isByCard = (
  session: Session | null | undefined,
): session is Session & { method: 'card' } => session?.method === 'card';

/** The card sign-in page, in the brand of this session's organisation. */
function cardPageFor({ brand, member }: Session, hasEnded = false): string {
  const query = new URLSearchParams({
    ...(brand && member && { org: member.organisationId }),
    ...(hasEnded && { session: TIMED_OUT }),
  }).toString();
  return query ? `${CARD_PATH}?${query}` : CARD_PATH;
}

export const saysEnded = (query: URLSearchParams) => query.get('session') === TIMED_OUT;

/** Marks this entry of the history, so that Back or a reload leads to the card page once signed out. */
export const markAsCardPage = (session: Session): void =>
  history.replaceState({ ...(history.state as object), cardPage: cardPageFor(session) }, '');

export const markedCardPage = () => (history.state as { cardPage?: string } | null)?.cardPage;

/** Drops unsent answers, and loads a new document, which drops all that is in memory. */
export function leaveCardSession(session: Session, hasEnded: boolean): void {
  clearUnsentWork();
  // A player may queue one last action as it closes.
  addEventListener('pagehide', clearUnsentWork, { once: true });
  // There, the document is new already, and holds the next person's code.
  if (location.pathname !== CARD_PATH) location.replace(cardPageFor(session, hasEnded));
}
