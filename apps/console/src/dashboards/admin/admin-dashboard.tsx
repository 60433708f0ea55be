import { Alert, Button } from '@cybershield/ui';
import { useEffect, useState } from 'react';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { LapseNotice } from '../../people/members/lapse';
import { DashboardPage } from '../navigation/dashboard-page';
import { ADMIN_SCREENS, VIEWER_SCREENS } from './screens';
import { READ_ONLY, useMayChange } from '../../session/may-change';

const TIMEOUT_MS = 15_000;

/** Appears if it stays on the page for too long. */
function LoadingTimeout() {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isLate) return null;
  const refresh = (
    <Button variant="secondary" size="sm" onClick={() => location.reload()}>
      Refresh Page
    </Button>
  );
  return (
    <Alert tone="error" title="Loading Timeout" actions={refresh} className="mb-4">
      Loading timed out. Please refresh the page.
    </Alert>
  );
}

export function AdminDashboard() {
  const query = useGet('/api/v1/organisation');
  const page = useMayChange()
    ? { screens: ADMIN_SCREENS }
    : { screens: VIEWER_SCREENS, badge: READ_ONLY };
  return (
    <DashboardPage {...page}>
      <LapseNotice />
      {query.isPending && <LoadingTimeout />}
      {query.isError && (
        <Loaded query={query} failure="Data Loading Error">
          {() => null}
        </Loaded>
      )}
    </DashboardPage>
  );
}
