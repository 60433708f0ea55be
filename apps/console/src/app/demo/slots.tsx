import { DEMO_COURSE_ID } from '@cybershield/core';
import type { CyberCourseProps } from '@cybershield/player';
import { CourseLockContext } from '@cybershield/site';
import { createContext, lazy, Suspense, use, type ComponentType, type ReactNode } from 'react';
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

export const DemoPage = lazy(async () => ({ default: (await import('./page')).DemoPage }));

/** What the demo changes about the player. */
export const DemoPlayerContext = createContext<Pick<CyberCourseProps, 'backend' | 'strings'>>({});
export const useDemoPlayer = () => use(DemoPlayerContext);

const lockFor = ({ id, title }: { id: string; title: string }) =>
  id !== DEMO_COURSE_ID && <Lock title={title} />;

export function DemoLocks({ children }: { children: ReactNode }) {
  return <CourseLockContext value={useDemoRole() && lockFor}>{children}</CourseLockContext>;
}
