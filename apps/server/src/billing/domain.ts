import { whileClockIsSound } from '../platform/clock/clock-check';
import type { Domain } from '../platform/domain-parts';
import { pricingRoutes } from './pricing/routes';
import { salesRoutes } from './sales/routes';
import { reconcile, sendBillingNotices } from './subscriptions/jobs';
import { billingRoutes } from './subscriptions/routes';

export const billingDomain: Domain = {
  routes: () => [...pricingRoutes, ...billingRoutes(), ...salesRoutes],
  jobs: [
    { name: 'reconcile', everyMs: 900_000, run: reconcile },
    { name: 'billing-notices', everyMs: 900_000, run: whileClockIsSound(sendBillingNotices) },
  ],
};
