import type { Domain } from '../platform/domain-parts';
import { gradeDelivery } from './lti/grades/deliver';
import { ltiRoutes } from './lti/routes';
import { recordRoutes } from './records/routes';
import { scormRoutes } from './scorm/routes';
import { webhookDelivery } from './webhooks/deliver';
import { webhookRoutes } from './webhooks/routes';

export const integrationsDomain: Domain = {
  routes: () => [...ltiRoutes(), ...scormRoutes(), ...recordRoutes, ...webhookRoutes],
  deliveryHandlers: [gradeDelivery, webhookDelivery],
};
