import { HOUR_MS } from '@cybershield/core';
import { whileClockIsSound } from '../platform/clock/clock-check';
import type { Domain } from '../platform/domain-parts';
import { accountExportRoutes } from './accounts/routes';
import { brandPreviewRoutes } from './brand-previews/routes';
import { groupRoutes } from './groups/routes';
import { resumeImports } from './imports/apply';
import { importRoutes } from './imports/routes';
import { forgetOldImports } from './imports/undo-records';
import { leaverNoticeDelivery } from './leavers/notice';
import { applyRetention } from './leavers/retention';
import { leaverRoutes } from './leavers/routes';
import { selectionExportRoutes } from './members/export-routes';
import { memberKeyRoutes } from './members/key-routes';
import { memberRoutes } from './members/routes';
import { organisationRoutes } from './organisations/routes';
import { providerRoutes } from './provider/routes';
import { settingsRoutes } from './provider/settings-routes';

export const adminDomain: Domain = {
  routes: () => [
    ...organisationRoutes,
    ...memberRoutes,
    ...memberKeyRoutes,
    ...selectionExportRoutes,
    ...groupRoutes,
    ...leaverRoutes,
    ...accountExportRoutes,
    ...brandPreviewRoutes(),
    ...importRoutes(),
    ...providerRoutes,
    ...settingsRoutes,
  ],
  jobs: [
    { name: 'imports', everyMs: 30_000, run: resumeImports },
    { name: 'import-records', everyMs: HOUR_MS, run: whileClockIsSound(forgetOldImports) },
    { name: 'leaver-retention', everyMs: 3_600_000, run: whileClockIsSound(applyRetention) },
  ],
  deliveryHandlers: [leaverNoticeDelivery],
};
