import type { Domain } from '../platform/domain-parts';
import { auditRoutes } from './audit/routes';
import { evidenceRoutes } from './evidence/routes';
import { reportRoutes } from './reports/routes';
import { countLargeTeams } from './reports/team-tallies';

export const reportingDomain: Domain = {
  routes: () => [...reportRoutes, ...evidenceRoutes(), ...auditRoutes],
  jobs: [{ name: 'team-scores', everyMs: 600_000, run: countLargeTeams }],
};
