import { useGet } from '../../kit/api/queries';
import { formatNumber } from '../../kit/dashboard/count';
import { StatCard, StatCards } from '../../kit/dashboard/stat-card';
import { SeatBar } from '../../organisation/billing/seats';
import { useHasLapsed } from '../../people/members/lapse';
import { peopleIn, ProgressCards, UNKNOWN } from '../../people/members/progress-cards';
import { MissingLinksNotice } from '../../programme/reminders/missing-links';
import { AdminGuide } from './admin-guide';
import { AdminAttention } from './attention';
import { Checklist } from './checklist';

export function Overview() {
  const { figures, subscription } = useGet('/api/v1/organisation').data ?? {};
  const hasLapsed = useHasLapsed();
  return (
    <>
      <StatCards>
        <ProgressCards figures={figures} tab="users" />
        <StatCard
          label="Seats used"
          value={
            subscription
              ? `${formatNumber(subscription.seatsUsed)} of\u00a0${formatNumber(subscription.seats)}`
              : UNKNOWN
          }
          to={peopleIn('users')}
        >
          {subscription && <SeatBar {...subscription} className="mt-3" />}
        </StatCard>
      </StatCards>
      <MissingLinksNotice />
      {!hasLapsed && <AdminAttention />}
      <Checklist />
      {!hasLapsed && <AdminGuide />}
    </>
  );
}
