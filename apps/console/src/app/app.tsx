import { SiteContext, ViewerContext, type SiteData } from '@cybershield/site';
import { ErrorBoundary } from '@cybershield/ui';
import { lazy, Suspense, type ComponentType } from 'react';
import { useRoutes, type RouteObject } from 'react-router';
import { useDemoSession } from './demo/persona';
import { DemoProvider } from './demo/slots';
import { useSessionState } from '../session/store';

const Routes = ({ routes }: { routes: RouteObject[] }) => useRoutes(routes);

// If it is gone from the server, the connection bar says so and the page carries on.
const SessionKeeper = lazy<ComponentType>(() =>
  import('../session/keeper').then(
    ({ SessionKeeper }) => ({ default: SessionKeeper }),
    () => ({ default: () => null }),
  ),
);

/** The server renders this too, for the public pages, as an anonymous visitor would see them. */
export function App({ site, routes }: { site: SiteData; routes: RouteObject[] }) {
  const { session } = useSessionState();
  const { member } = useDemoSession() ?? session ?? {};
  const viewer = member ? 'member' : session?.role === 'user' ? 'user' : 'anonymous';
  return (
    <ErrorBoundary as="h1">
      <SiteContext value={site}>
        <ViewerContext value={viewer}>
          <DemoProvider>
            <Routes routes={routes} />
          </DemoProvider>
          {session && (
            <Suspense>
              <SessionKeeper />
            </Suspense>
          )}
        </ViewerContext>
      </SiteContext>
    </ErrorBoundary>
  );
}
