import { toast } from '@cybershield/ui';
import { noteActivity, readSession, refreshSession } from './actions';
import { isByCard } from './card';
import { sessionStore } from './store';

export const WARNING_SECONDS = 120;
const HEARTBEAT_MS = 60_000;
const MONITOR_MS = 30_000;
const FOCUS_CHECK_MS = 10_000;
const SLOW_MS = 3000;

async function checkConnection() {
  const began = Date.now();
  const answered = await readSession().then(
    () => true,
    () => false,
  );
  if (Date.now() - began > SLOW_MS) toast.warning('Connection slow');
  if (!answered) await refreshSession();
}

function atMostEvery(ms: number, work: () => Promise<unknown>) {
  let last = Date.now();
  return () => {
    if (Date.now() - last < ms) return;
    last = Date.now();
    void work();
  };
}

/** Keeps a session alive while someone uses it, and notices when it or the connection changes. */
export function watchSession(): () => void {
  const watching = new AbortController();
  const listen = (type: string, listener: () => void) =>
    addEventListener(type, listener, { signal: watching.signal, passive: true });

  let lastInput = Date.now();
  const heartbeat = atMostEvery(HEARTBEAT_MS, () => noteActivity().catch(refreshSession));
  for (const type of ['pointerdown', 'keydown', 'wheel']) {
    listen(type, () => {
      lastInput = Date.now();
      const { session } = sessionStore.getState();
      // Once the warning is up, its buttons decide.
      if (session?.pending === null && session.secondsLeft > WARNING_SECONDS) heartbeat();
    });
  }
  listen('focus', atMostEvery(FOCUS_CHECK_MS, refreshSession));
  // A tablet's timers stop while it sleeps.
  listen('visibilitychange', () => {
    if (!document.hidden && isByCard(sessionStore.getState().session)) void refreshSession();
  });
  listen('online', () => void refreshSession());
  listen('offline', () => void refreshSession());

  const monitor = setInterval(() => {
    const isWanted = Date.now() - lastInput <= MONITOR_MS || sessionStore.getState().isUnreachable;
    if (isWanted && !document.hidden) void checkConnection();
  }, MONITOR_MS);

  const unsubscribe = sessionStore.subscribe(({ session }, before) => {
    if (!before.session?.member?.isEntitled || session?.member?.isEntitled !== false) return;
    toast.error('Access changed', { description: 'Your organisation’s subscription has ended.' });
  });

  return () => {
    watching.abort();
    clearInterval(monitor);
    unsubscribe();
  };
}
