import { Button, Logo, toast } from '@cybershield/ui';
import { House, LogOut } from 'lucide-react';
import { useEffect } from 'react';
import { Link, useLocation } from 'react-router';
import { signOut } from '../../session/actions';
import { markAsCardPage } from '../../session/card';
import type { Session } from '../../session/store';
import { ConnectionNotice } from './connection-notice';

const stillIn = () =>
  toast.error('You are still signed in', { description: 'Check the connection, and try again.' });

/** Keeps this person's page out of sight when the browser brings it back from memory. */
function useReloadOnReturn() {
  useEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;
    addEventListener('pagehide', () => (document.body.hidden = true), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload(), { signal });
    return () => watching.abort();
  }, []);
}

/** On every page while a card is signed in: who that is, and the way out. */
export function CardHeader({ session }: { session: Session }) {
  const { key } = useLocation();
  useEffect(() => markAsCardPage(session), [key, session]);
  useReloadOnReturn();
  return (
    <header className="sticky top-0 z-40 border-b bg-surface print:hidden">
      <ConnectionNotice />
      <div className="flex h-14 items-center gap-2 px-2 sm:gap-4 sm:px-6">
        <Link to="/profile" className="min-w-0 overflow-x-clip rounded-lg max-sm:hidden">
          <Logo />
        </Link>
        <Link
          to="/profile"
          className="flex min-h-10 min-w-10 shrink-0 items-center justify-center gap-2 rounded-lg text-sm font-medium hover:bg-ink/6 sm:px-3"
        >
          <House className="size-5" />
          <span className="max-sm:sr-only">My training</span>
        </Link>
        <p className="min-w-0 flex-1 text-xs/4 text-muted sm:text-right">
          Signed in as{' '}
          <strong className="line-clamp-2 text-sm/4 font-semibold wrap-anywhere text-ink">
            {session.account.name}
          </strong>
        </p>
        <Button
          variant="secondary"
          size="sm"
          className="shrink-0"
          onClick={() => void signOut().catch(stillIn)}
        >
          <LogOut className="max-[22rem]:hidden" />
          Sign out
        </Button>
      </div>
    </header>
  );
}
