import { Loading } from '@cybershield/ui';
import { lazy, Suspense } from 'react';

// The charts' library is large, and no other tab needs it.
const ReportViews = lazy(async () => ({ default: (await import('./views')).ReportViews }));

export const Reports = () => (
  <Suspense fallback={<Loading />}>
    <ReportViews />
  </Suspense>
);
