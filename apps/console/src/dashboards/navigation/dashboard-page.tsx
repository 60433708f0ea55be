import { focusPage, Loading, PageHeader, usePageTitle } from '@cybershield/ui';
import { Suspense, useEffect, useRef, type ReactNode } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { useSession } from '../../session/guard';
import { useSimulation } from '../../session/simulation';
import { useDashboard } from './use-dashboard';

export interface Screen {
  description?: string;
  content: ReactNode;
}

interface Props {
  /** By each page's section, or else its tab. */
  screens: Record<string, Screen>;
  /** Beside the title, and beneath it, on every page. */
  badge?: ReactNode;
  children?: ReactNode;
}

/** These pages share one path, so the layout cannot tell that one has replaced another. */
function useStartAtTop(id: string | undefined) {
  const wentBack = useNavigationType() === NavigationType.Pop;
  const shown = useRef(id);
  useEffect(() => {
    if (shown.current === id) return;
    shown.current = id;
    focusPage();
    if (!wentBack) scrollTo(0, 0);
  }, [id, wentBack]);
}

/** The page of a dashboard that the address names. */
export function DashboardPage({ screens, badge, children }: Props) {
  const { dashboard, current } = useDashboard(useSession()) ?? {};
  const simulation = useSimulation();
  const id = current?.section ?? current?.tab;
  usePageTitle(current && `${current.label}: ${dashboard?.title}`);
  useStartAtTop(id);
  const screen = id && screens[id];
  if (!current || !screen) throw new Error(`This dashboard has no screen for "${id}".`);
  return (
    <div className="page pb-16">
      <PageHeader
        key={`${id} title`}
        title={current.label}
        description={screen.description}
        actions={badge}
      />
      {children}
      <Suspense key={id} fallback={<Loading />}>
        {simulation?.lockedTabs.includes(current.tab) ? (
          <simulation.LockedPage tab={current.tab} label={current.label} />
        ) : (
          screen.content
        )}
      </Suspense>
    </div>
  );
}
