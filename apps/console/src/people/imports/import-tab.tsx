import { Loading } from '@cybershield/ui';
import { lazy, Suspense } from 'react';

const Importer = lazy(async () => ({ default: (await import('./importer')).Importer }));

export const ImportTab = () => (
  <Suspense fallback={<Loading />}>
    <Importer />
  </Suspense>
);
