import type { Route } from '../../platform/http/route';
import { connectionRoutes } from './connections/routes';
import { diagnosticsRoutes } from './diagnostics/routes';
import { launchRoutes } from './launch/routes';
import { teachingRoutes } from './teaching/routes';

export const ltiRoutes = (): Route[] => [
  ...launchRoutes(),
  ...teachingRoutes,
  ...connectionRoutes,
  ...diagnosticsRoutes,
];
