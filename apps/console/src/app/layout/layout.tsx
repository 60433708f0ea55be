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
import { DemoBanner } from '../demo/slots';
import type { Page } from '../pages';
import { AppHeader } from './app-header';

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

  const header = (
    <>
      <DemoBanner />
      <AppHeader />
    </>
  );
  return (
    <Shell header={!page.bare && header} footer={!page.bare && <SiteFooter />}>
      <ErrorBoundary as="h1" resetKey={pathname}>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </ErrorBoundary>
    </Shell>
  );
}
