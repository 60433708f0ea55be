import { Button, EmptyState, Loading, toast, useHomePath } from '@cybershield/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { WifiOff } from 'lucide-react';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { forgetQueries, queryClient } from '../kit/api/queries';
import { admits, type Access } from './access';
import { isByCard, markedCardPage } from './card';
import { FORCED_RESET, withRedirect } from './paths';
import { useSimulation } from './simulation';
import { sessionStore, setNotice, useSessionState, type Notice, type Session } from './store';

const SIGN_IN_FIRST: Notice = {
  tone: 'info',
  title: 'Authentication required',
  text: 'Please log in to view this page',
};
const MFA_FIRST: Notice = {
  tone: 'info',
  title: 'Multi-factor authentication required',
  text: 'Please complete your login process.',
};
const DENIED = { title: 'Access denied', text: "You don't have permission to view this page" };
const CHANGED = { title: 'Access changed', text: 'Your account can no longer open that page.' };

// One person's data must never be drawn for the next person at this browser.
sessionStore.subscribe(({ session }, before) => {
  if (!before.session || before.session.account.id === session?.account.id) return;
  forgetQueries();
});

const SessionContext = createContext<Session | null>(null);

/** Who is signed in, for a page that has `access`. */
export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('Give this page an `access` in APP_PAGES.');
  return session;
}

function Leave({ to, say }: { to: string; say?: () => void }) {
  const [sayOnce] = useState(() => say);
  useEffect(() => sayOnce?.(), [sayOnce]);
  return <Navigate to={to} replace />;
}

/** The server refuses whatever it must. This only spares people a page that would not work. */
function Guard({ access, children }: { access: Access; children: ReactNode }) {
  const { session: own, hasExpired } = useSessionState();
  const { pathname, search, hash } = useLocation();
  const home = useHomePath();
  const simulation = useSimulation();
  // The account's own settings stay real during a simulation.
  const simulated = access.roles !== undefined || pathname === '/profile' ? simulation : null;
  const session = simulated?.session ?? own;
  const here = pathname + search + hash;
  const isAllowed = session?.pending === null && admits(access, session.role);
  const [wasAllowed] = useState(isAllowed);
  // Codes that are issued later are on screen, and leaving the page would lose them.
  const [hadLostCodes] = useState(own?.mfa.hasSavedCodes === false);
  const login = withRedirect('/login', here);

  if (!session) {
    const cardPage = markedCardPage();
    if (cardPage) return <Leave to={cardPage} />;
    if (wasAllowed) return <Leave to={hasExpired ? login : '/login'} />;
    return <Leave to={login} say={() => setNotice(access.signedOut ?? SIGN_IN_FIRST)} />;
  }
  if (session.pending === 'reset-password') {
    const say = () => toast.warning('Password Reset Required');
    return <Leave to={withRedirect(FORCED_RESET, here)} say={say} />;
  }
  if (session.pending === 'consent') return <Leave to={login} />;
  if (session.pending) return <Leave to={login} say={() => setNotice(MFA_FIRST)} />;
  if (hadLostCodes) return <Leave to={login} />;
  if (!isAllowed) {
    const { title, text } = wasAllowed ? CHANGED : (access.denied ?? DENIED);
    return (
      <Leave to={access.otherwise ?? home} say={() => toast.error(title, { description: text })} />
    );
  }
  return (
    <SessionContext key={session.account.id} value={session}>
      {simulated ? <simulated.Frame>{children}</simulated.Frame> : children}
    </SessionContext>
  );
}

interface AppPageProps {
  access?: Access;
  isOpenToCards?: boolean;
  children: ReactNode;
}

/** What every page of the application stands in: it knows who is here, and can call the API. */
export function AppPage({ access, isOpenToCards, children }: AppPageProps) {
  const { session, isUnreachable } = useSessionState();
  if (session === undefined) {
    if (!isUnreachable) return <Loading label={access?.roles && 'Verifying access...'} />;
    const retry = <Button onClick={() => location.reload()}>Refresh the page</Button>;
    return (
      <EmptyState as="h1" icon={WifiOff} title="We can’t reach the server" actions={retry}>
        Network error. Please check your connection and try again.
      </EmptyState>
    );
  }
  if (isByCard(session) && !isOpenToCards) {
    const description = 'Sign out first to use that page.';
    const say = () => toast.warning('A card opens your training only', { description });
    return <Leave to="/profile" say={say} />;
  }
  return (
    <QueryClientProvider client={queryClient}>
      {access ? <Guard access={access}>{children}</Guard> : children}
    </QueryClientProvider>
  );
}
