import { whileClockIsSound } from '../platform/clock/clock-check';
import type { Domain } from '../platform/domain-parts';
import { absenceRoutes } from './absences/routes';
import { addressRoutes } from './accounts/address-routes';
import { publicAccountRoutes } from './accounts/public-routes';
import { accountRoutes } from './accounts/routes';
import { apiKeyRoutes } from './api-keys/routes';
import { brandRoutes } from './branding/routes';
import { cardRoutes } from './cards/routes';
import { refreshGroups } from './groups/refresh';
import { invitationDelivery } from './invitations/deliver';
import { releaseInvitations } from './invitations/hold';
import { invitationRoutes } from './invitations/routes';
import { mailDelivery } from './mail/deliver-mail';
import { applyEndDates } from './members/end-dates';
import { mfaRoutes } from './mfa/routes';
import { sessionRoutes } from './sessions/routes';
import { teamRoutes } from './teams/routes';
import { tokenRoutes } from './tokens/routes';

export const peopleDomain: Domain = {
  routes: () => [
    ...tokenRoutes,
    ...absenceRoutes,
    ...publicAccountRoutes,
    ...sessionRoutes,
    ...cardRoutes(),
    ...mfaRoutes,
    ...accountRoutes,
    ...addressRoutes,
    ...invitationRoutes,
    ...brandRoutes(),
    ...apiKeyRoutes,
    ...teamRoutes,
  ],
  jobs: [
    { name: 'groups', everyMs: 3_600_000, run: whileClockIsSound(refreshGroups) },
    { name: 'end-dates', everyMs: 300_000, run: whileClockIsSound(applyEndDates) },
    { name: 'held-invitations', everyMs: 300_000, run: whileClockIsSound(releaseInvitations) },
  ],
  deliveryHandlers: [mailDelivery, invitationDelivery],
};
