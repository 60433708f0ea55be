import { whileClockIsSound } from '../platform/clock/clock-check';
import type { Domain } from '../platform/domain-parts';
import { progressRoutes } from './assignments/progress-routes';
import { repairRequirements } from './assignments/repair';
import { assignmentRoutes } from './assignments/routes';
import { complianceRoutes } from './compliance/routes';
import { refresherRoutes } from './refreshers/routes';
import { reminderRoutes } from './reminders/routes';
import { queueReminders, reminderDelivery } from './reminders/send';
import { runAutoResets } from './resets/auto-reset';
import { noticeDelivery } from './resets/emails';
import { resetRoutes } from './resets/routes';
import { programmeRoutes } from './settings/routes';

export const programmeDomain: Domain = {
  routes: () => [
    ...progressRoutes,
    ...resetRoutes,
    ...programmeRoutes,
    ...assignmentRoutes,
    ...complianceRoutes,
    ...reminderRoutes,
    ...refresherRoutes,
  ],
  jobs: [
    { name: 'auto-reset', everyMs: 3_600_000, run: whileClockIsSound(runAutoResets) },
    { name: 'duties', everyMs: 3_600_000, run: whileClockIsSound(repairRequirements) },
    { name: 'reminders', everyMs: 300_000, run: whileClockIsSound(queueReminders) },
  ],
  deliveryHandlers: [noticeDelivery, reminderDelivery],
};
