import type { Domain } from '../platform/domain-parts';
import { publicAccountRoutes } from './accounts/public-routes';
import { accountRoutes } from './accounts/routes';
import { apiKeyRoutes } from './api-keys/routes';
import { brandRoutes } from './branding/routes';
import { invitationDelivery } from './invitations/deliver';
import { invitationRoutes } from './invitations/routes';
import { mailDelivery } from './mail/deliver-mail';
import { mfaRoutes } from './mfa/routes';
import { sessionRoutes } from './sessions/routes';
import { teamRoutes } from './teams/routes';
import { tokenRoutes } from './tokens/routes';

export const peopleDomain: Domain = {
  routes: () => [
    ...tokenRoutes,
    ...publicAccountRoutes,
    ...sessionRoutes,
    ...mfaRoutes,
    ...accountRoutes,
    ...invitationRoutes,
    ...brandRoutes(),
    ...apiKeyRoutes,
    ...teamRoutes,
  ],
  deliveryHandlers: [mailDelivery, invitationDelivery],
};
