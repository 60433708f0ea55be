import { clearUnsentWork } from '@cybershield/player';
import { toast } from '@cybershield/ui';
import { api, onRefusal } from '../kit/api/client';
import { isByCard, leaveCardSession } from './card';
import { sessionStore, type Notice, type Session } from './store';

const ATTEMPTS = 3;
const BACK_OFF_MS = 1000;
const CHECK_TIMEOUT_MS = 5000;
const EXPIRED_TOAST_MS = 5000;

/** The refusals which mean that the session is no longer as this page believes. */
const OUT_OF_DATE = new Set([
  'MFA_REQUIRED',
  'CONSENT_REQUIRED',
  'PASSWORD_RESET_REQUIRED',
  'PERMISSION_DENIED',
  'NOT_A_MEMBER',
  'SUBSCRIPTION_LAPSED',
]);

const EXPIRED: Notice = {
  tone: 'info',
  title: 'You have been logged out',
  text: 'Log in again to carry on where you left off.',
};

let otherTabs: BroadcastChannel | undefined;
/** Goes up with each answer taken in, so that a slow check cannot undo a later sign-in or out. */
let answers = 0;

function keep(session: Session | null, change?: { hasExpired?: boolean; notice?: Notice | null }) {
  const before = sessionStore.getState().session;
  const hasMoved =
    before?.account.id !== session?.account.id || before?.pending !== session?.pending;
  answers += 1;
  sessionStore.setState({
    session,
    endsAt: Date.now() + (session?.secondsLeft ?? 0) * 1000,
    isUnreachable: false,
    ...(session && hasMoved && { hasExpired: false, notice: null }),
    ...change,
  });
  if (hasMoved && before !== undefined) otherTabs?.postMessage('changed');
  if (hasMoved && isByCard(before)) leaveCardSession(before, change?.hasExpired ?? false);
}

/** Takes in the server's word on who is signed in. */
export function setSession(session: Session | null): void {
  if (session || !sessionStore.getState().session) return keep(session);
  keep(null, { hasExpired: true, notice: EXPIRED });
  const description = 'Please log in again to continue.';
  toast.warning('Session expired', { description, duration: EXPIRED_TOAST_MS });
}

/** If another answer came first, there is no telling which is newer, so the server is asked again. */
async function takeIn(reply: Promise<{ session: Session | null }>): Promise<void> {
  const asked = answers;
  const { session } = await reply;
  if (asked === answers) return setSession(session);
  const known = sessionStore.getState().session;
  if (JSON.stringify(session) !== JSON.stringify(known)) await readSession();
}

/** Asks once, which does not count as activity. */
export const readSession = () =>
  takeIn(api.get('/api/v1/session', { signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) }));

export const noteActivity = () => takeIn(api.post('/api/v1/session/activity'));

/** Asks up to three times, and says whether the server answered. Call it after changing an account. */
export async function refreshSession(): Promise<boolean> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      await readSession();
      return true;
    } catch {
      if (attempt === ATTEMPTS) break;
      await new Promise((resolve) => setTimeout(resolve, BACK_OFF_MS * attempt));
    }
  }
  sessionStore.setState({ isUnreachable: true });
  return false;
}

/** For a session that seems to have ended. It stands only if the server says so. */
export async function recoverSession(): Promise<void> {
  if (!(await refreshSession())) setSession(null);
}

/** For when the server has ended the session at the person's own request. */
export function forgetSession(notice: Notice | null = null): void {
  clearUnsentWork();
  keep(null, { hasExpired: false, notice });
}

export async function signOut(notice?: Notice): Promise<void> {
  await api.post('/api/v1/auth/sign-out');
  forgetSession(notice);
}

const logOutFailed = () => toast.error('Error logging out. Please try again.');

export const logOut = (notice?: Notice): Promise<void> => signOut(notice).catch(logOutFailed);

/** Ends the session as if it had run out, so that the next one comes back to this page. */
export const logInAgain = (): Promise<void> =>
  api
    .post('/api/v1/auth/sign-out')
    .then(() => keep(null, { hasExpired: true, notice: EXPIRED }), logOutFailed);

/** Finds out who is here, and from then on follows the server's refusals and the other tabs. */
export function startSession(): Promise<boolean> {
  otherTabs = new BroadcastChannel('session');
  otherTabs.onmessage = () => void refreshSession();
  onRefusal(({ code }) => {
    if (code === 'SIGN_IN_REQUIRED') void recoverSession();
    else if (OUT_OF_DATE.has(code)) void refreshSession();
  });
  return refreshSession();
}
