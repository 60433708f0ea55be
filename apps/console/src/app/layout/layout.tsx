import { SiteFooter } from '@cybershield/site';
import {
  ErrorBoundary,
  fullTitle,
  Loading,
  Shell,
  useFocusAfterNavigation,
  useProductName,
  useToasts,
} from '@cybershield/ui';
import { Suspense, useLayoutEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { isByCard } from '../../session/card';
import { useSessionState } from '../../session/store';
import { useDemoSession } from '../demo/persona';
import { DemoBanner } from '../demo/slots';
import type { Page } from '../pages';
import { AppFooter, AppHeader, AppSidebar } from './shell-parts';
import { SiteHeader } from './site-header';

/** Stays mounted from page to page, so the last page shows until the next one has loaded. */
export function Layout({ page, children }: { page: Page; children: ReactNode }) {
  const { pathname } = useLocation();
  const productName = useProductName();
  useFocusAfterNavigation();
  useToasts();
  // A layout effect runs before the screen's own usePageTitle, which therefore wins.
  useLayoutEffect(() => {
    document.title = fullTitle(page.title, productName);
  }, [page, productName]);

  const { session: own } = useSessionState();
  const session = useDemoSession() ?? own;
  // The list of courses is public, but members choose from it too.
  const isInside =
    isByCard(session) || (page.access ?? (page.path === '/courses' && session?.member));
  const shell = isInside && session?.pending === null && { session, isWide: page.isWide };
  const header = (
    <>
      <DemoBanner />
      {shell ? <AppHeader {...shell} /> : <SiteHeader session={session} />}
    </>
  );
  return (
    <Shell
      header={!page.bare && header}
      sidebar={shell && <AppSidebar {...shell} />}
      footer={shell ? <AppFooter {...shell} /> : !page.bare && <SiteFooter />}
    >
      <ErrorBoundary as="h1" resetKey={pathname}>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </ErrorBoundary>
    </Shell>
  );
}
