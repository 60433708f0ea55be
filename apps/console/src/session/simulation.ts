import type { Backend } from '@cybershield/player';
import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { Session } from './store';

/** What stands in for the real thing while the pages show a made-up organisation. */
export interface Simulation {
  session: Session;
  /** Wraps each page that is drawn for that session. */
  Frame: ComponentType<{ children: ReactNode }>;
  loadRecord: () => Promise<Backend>;
  /** The dashboards' tabs that it cannot fill, and what they show instead. */
  lockedTabs: string[];
  LockedPage: ComponentType<{ tab: string; label: string }>;
  planName: string;
  /** In place of the billing portal. */
  AccountActions: ComponentType<{ isCancelling: boolean }>;
}

export const SimulationContext = createContext<Simulation | null>(null);

export const useSimulation = () => use(SimulationContext);
