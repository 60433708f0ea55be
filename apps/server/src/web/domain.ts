import { whileClockIsSound } from '../platform/clock/clock-check';
import type { Domain } from '../platform/domain-parts';
import { keepPreviousAssets } from './assets/previous-assets';
import { assetRoutes } from './assets/routes';
import { webRoutes } from './pages/routes';

export const webDomain: Domain = {
  routes: () => [...assetRoutes, ...webRoutes],
  jobs: [{ name: 'kept-code', everyMs: 3_600_000, run: whileClockIsSound(keepPreviousAssets) }],
};
