import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import type { ShellProps } from './app-shell';
import { SiteHeader } from './site-header';

/** Only signed-in people download the application's shell. */
export const loadShell = () => import('./app-shell').catch(() => null);

type Part = ComponentType<ShellProps>;

/** If an upgrade has taken its code away, `spare` stands in and the connection bar says so. */
function part(name: 'AppHeader' | 'AppSidebar' | 'AppFooter', spare: Part, waiting?: ReactNode) {
  const Loaded = lazy<Part>(async () => ({ default: (await loadShell())?.[name] ?? spare }));
  return function ShellPart(props: ShellProps) {
    return (
      <Suspense fallback={waiting}>
        <Loaded {...props} />
      </Suspense>
    );
  };
}

export const AppHeader = part(
  'AppHeader',
  SiteHeader,
  <div className="box-content h-14 border-b" />,
);
export const AppSidebar = part('AppSidebar', () => null);
export const AppFooter = part('AppFooter', () => null);
