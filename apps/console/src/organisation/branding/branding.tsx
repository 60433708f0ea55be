import { Loading } from '@cybershield/ui';
import { lazy, Suspense } from 'react';

// Its preview brings the player, which no other tab needs.
const BrandEditor = lazy(async () => ({ default: (await import('./brand-editor')).BrandEditor }));

export const Branding = () => (
  <Suspense fallback={<Loading />}>
    <BrandEditor />
  </Suspense>
);
