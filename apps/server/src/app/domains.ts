import { adminDomain } from '../admin/domain';
import { billingDomain } from '../billing/domain';
import { integrationsDomain } from '../integrations/domain';
import { learningDomain } from '../learning/domain';
import { peopleDomain } from '../people/domain';
import { platformDomain } from '../platform/domain';
import { programmeDomain } from '../programme/domain';
import { reportingDomain } from '../reporting/domain';
import { webDomain } from '../web/domain';

export const DOMAINS = [
  platformDomain,
  peopleDomain,
  learningDomain,
  programmeDomain,
  billingDomain,
  webDomain,
  integrationsDomain,
  reportingDomain,
  adminDomain,
];

export const DELIVERY_HANDLERS = DOMAINS.flatMap(({ deliveryHandlers = [] }) => deliveryHandlers);
