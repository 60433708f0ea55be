import { LEGAL_LINKS, SITE_LINKS } from '@cybershield/site';
import { Button, HeaderLink, Logo, Sheet, ThemeToggle, useSheet } from '@cybershield/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { Menu } from 'lucide-react';
import { Link } from 'react-router';
import { SideNavigation } from '../../dashboards/navigation/side-navigation';
import { useDashboard } from '../../dashboards/navigation/use-dashboard';
import { PersonSearch } from '../../dashboards/search/person-search';
import { scopeOf } from '../../dashboards/search/use-people';
import { queryClient } from '../../kit/api/queries';
import { isByCard } from '../../session/card';
import { LANDING } from '../../session/paths';
import type { Session } from '../../session/store';
import { AccountLinks } from './account-links';
import { CardHeader } from './card-header';
import { ConnectionNotice } from './connection-notice';

export interface ShellProps {
  session: Session;
  /** The page has a navigation of its own, so the dashboard's stays in the drawer. */
  isWide?: boolean;
}

/** A free account has yet to buy, so the public pages stay within its reach. */
const MainLinks = ({ session }: ShellProps) => (
  <>
    {!session.member && SITE_LINKS.map((link) => <HeaderLink key={link.to} {...link} />)}
    <AccountLinks session={session} />
  </>
);

function Drawer({ session, isWide }: ShellProps) {
  const title = useDashboard(session)?.dashboard.title;
  const hidden = !title ? 'lg:hidden' : isWide ? '' : 'wide:hidden';
  const trigger = (
    <Button variant="ghost" size="icon" aria-label="Menu" className={`-ml-2 ${hidden}`}>
      <Menu />
    </Button>
  );
  return (
    <Sheet {...useSheet()} place="side" title={title ?? 'Menu'} trigger={trigger}>
      <SideNavigation session={session} />
      <nav aria-label="Main" className="mt-3 flex flex-col gap-1 border-t pt-3 text-sm lg:hidden">
        <MainLinks session={session} />
      </nav>
    </Sheet>
  );
}

export function AppHeader({ session, isWide }: ShellProps) {
  if (isByCard(session)) return <CardHeader session={session} />;
  const scope = scopeOf(session);
  return (
    <header className="sticky top-0 z-40 border-b bg-surface print:hidden">
      <ConnectionNotice />
      <div className="flex h-14 items-center gap-1 px-4 sm:gap-2 sm:px-6">
        <Drawer session={session} isWide={isWide} />
        <div className="flex min-w-0 max-lg:flex-1 lg:mr-4 wide:min-w-50">
          <Link to={LANDING[session.role]} className="min-w-0 overflow-x-clip rounded-lg">
            <Logo />
          </Link>
        </div>
        {scope && (
          <QueryClientProvider client={queryClient}>
            <PersonSearch scope={scope} />
          </QueryClientProvider>
        )}
        <nav aria-label="Main" className="ml-auto flex shrink-0 items-center gap-1.5 max-lg:hidden">
          <MainLinks session={session} />
        </nav>
        <ThemeToggle className="-mr-2" />
      </div>
    </header>
  );
}

export function AppSidebar({ session, isWide }: ShellProps) {
  const title = useDashboard(session)?.dashboard.title;
  if (!title || isWide) return null;
  return (
    <aside
      aria-label="Sidebar"
      className="w-56 shrink-0 border-r bg-quiet max-wide:hidden print:hidden"
    >
      <div className="sticky top-14 max-h-[calc(100dvh-3.5rem)] overflow-y-auto px-3 py-4">
        <p className="mb-3 px-3 text-sm font-semibold wrap-anywhere">
          {title}
          <span className="line-clamp-2 text-xs font-normal text-muted">
            {session.member?.organisationName}
          </span>
        </p>
        <SideNavigation session={session} />
      </div>
    </aside>
  );
}

export const AppFooter = () => (
  <footer className="page flex flex-wrap gap-x-5 pb-5 text-xs text-muted print:hidden">
    {LEGAL_LINKS.map(({ label, to }) => (
      <Link key={to} to={to} className="rounded py-1 hover:text-ink hover:underline">
        {label}
      </Link>
    ))}
  </footer>
);
