import { DEMO_COURSE_ID } from '@cybershield/core';
import { CourseLockContext } from '@cybershield/site';
import { lazy, Suspense, useMemo, type ComponentType, type ReactNode } from 'react';
import { SimulationContext, type Simulation } from '../../session/simulation';
import { useDemoSession } from './persona';
import { useDemoRole } from './store';

// This file is in every page's download. All that it draws is fetched when a demo is on.
const load = () => import('./parts');

function slot<Props extends object>(
  pick: (parts: Awaited<ReturnType<typeof load>>) => ComponentType<Props>,
) {
  const Part = lazy(async () => ({ default: pick(await load()) }));
  return function Slot(props: Props) {
    return (
      useDemoRole() && (
        <Suspense>
          <Part {...props} />
        </Suspense>
      )
    );
  };
}

export const DemoBanner = slot<object>((parts) => parts.Banner);
export const DemoExit = slot<object>((parts) => parts.ExitButton);
const Lock = slot<{ title: string }>((parts) => parts.CourseLock);

const SIMULATED: Omit<Simulation, 'session'> = {
  Frame: lazy(async () => ({ default: (await import('./page')).DemoPage })),
  loadRecord: async () => (await import('./backend')).demoBackend,
  lockedTabs: [
    'import',
    'groups',
    'cards',
    'assignments',
    'reminders',
    'reminder-list',
    'reports',
    'branding',
    'integrations',
    'audit',
  ],
  LockedPage: lazy(async () => ({ default: (await import('./locked-page')).LockedPage })),
  planName: 'Premium',
  AccountActions: lazy(async () => ({ default: (await import('./account')).AccountActions })),
};

const lockFor = ({ id, title }: { id: string; title: string }) =>
  id !== DEMO_COURSE_ID && <Lock title={title} />;

/** The pages know nothing of the demo: this hands it to them as a simulation. */
export function DemoProvider({ children }: { children: ReactNode }) {
  const session = useDemoSession();
  const simulation = useMemo(() => session && { ...SIMULATED, session }, [session]);
  return (
    <SimulationContext value={simulation}>
      <CourseLockContext value={session && lockFor}>{children}</CourseLockContext>
    </SimulationContext>
  );
}
