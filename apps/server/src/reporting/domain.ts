import type { Domain } from '../platform/domain-parts';
import { auditRoutes } from './audit/routes';
import { evidenceRoutes } from './evidence/routes';
import { reportRoutes } from './reports/routes';

export const reportingDomain: Domain = {
  routes: () => [...reportRoutes, ...evidenceRoutes(), ...auditRoutes],
};
