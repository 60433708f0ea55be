import { lazy } from 'react';

// The charts' library is large, and no other page needs it.
export const Reports = lazy(async () => ({ default: (await import('./views')).ReportViews }));
