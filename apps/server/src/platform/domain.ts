import { endFarOffWaits } from './clock/clock-repair';
import type { Domain } from './domain-parts';
import { monitoringRoutes } from './monitoring/routes';

export const platformDomain: Domain = {
  routes: monitoringRoutes,
  jobs: [{ name: 'clock-repair', everyMs: 300_000, run: endFarOffWaits }],
};
