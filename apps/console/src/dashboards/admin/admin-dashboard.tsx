import { Alert, Button, PageHeader } from '@cybershield/ui';
import { useEffect, useState } from 'react';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { StatCard, StatCards } from '../../kit/dashboard/stat-card';
import { UrlTabs } from '../../kit/dashboard/url-tabs';
import { LapseNotice, useOpenTabs } from '../../people/members/lapse';
import { peopleIn, ProgressCards, UNKNOWN } from '../../people/members/progress-cards';
import { MissingLinksNotice } from '../../programme/reminders/missing-links';
import { useSession } from '../../session/guard';
import { Checklist } from './checklist';
import { SeatBar } from '../../organisation/billing/seats';
import { ADMIN_TABS, OPEN_IN_A_LAPSE } from './tabs';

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
  const { member } = useSession();
  const query = useGet('/api/v1/organisation');
  const tabs = useOpenTabs(ADMIN_TABS, OPEN_IN_A_LAPSE);
  const subscription = query.data?.subscription;
  return (
    <div className="page pb-16">
      <PageHeader title="Admin Dashboard" description={member?.organisationName} />
      <LapseNotice />
      {query.isPending && <LoadingTimeout />}
      {query.isError && (
        <Loaded query={query} failure="Data Loading Error">
          {() => null}
        </Loaded>
      )}
      <MissingLinksNotice />
      <Checklist />
      <StatCards>
        <ProgressCards figures={query.data?.figures} tab="users" />
        <StatCard
          label="Seats used"
          value={subscription ? `${subscription.seatsUsed} of ${subscription.seats}` : UNKNOWN}
          to={peopleIn('users')}
        >
          {subscription && <SeatBar {...subscription} className="mt-3" />}
        </StatCard>
      </StatCards>
      <section id="tabs">
        <UrlTabs label="Admin tasks" tabs={tabs} />
      </section>
    </div>
  );
}
