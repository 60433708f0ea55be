import { Alert, Badge, Button, Card } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { SeatLimit, SeatUse } from './seats';
import { messageOf } from '../../kit/api/errors';
import { formatLastDay } from '../../kit/dashboard/last-day';
import { useSimulation } from '../../session/simulation';
import { Facts } from '../../people/members/format';
import { formatDate } from '../../kit/dashboard/dates';
import { SubscriptionActions } from './subscription-actions';
import { Reduction, StatusNotice } from './subscription-notices';
import { useFreshSubscription } from './use-fresh-subscription';

const STATUSES = {
  active: { tone: 'success', children: 'Active' },
  'renewing-soon': { tone: 'info', children: 'Renewing Soon' },
  'scheduled-to-cancel': { tone: 'warning', children: 'Scheduled to Cancel' },
  'ending-soon': { tone: 'warning', children: 'Ending Soon' },
  lapsed: { tone: 'error', children: 'No Active Subscription' },
} as const;

const CYCLES = { yearly: 'Every year', twoyear: 'Every two years' };

export function SubscriptionCard({ subscription }: { subscription: Schemas['Subscription'] }) {
  const { status, source, online, isBilled, startedAt, endsAt } = subscription;
  const fresh = useFreshSubscription(subscription);
  const plan = useSimulation()?.planName ?? 'Standard';
  const hasLapsed = status === 'lapsed';
  const day = endsAt && (source === 'manual' ? formatLastDay : formatDate)(endsAt);
  const fate = hasLapsed ? 'Ended' : online?.state === 'renewing' ? 'Renews' : 'Ends';
  const retry = (
    <Button
      variant="secondary"
      size="sm"
      busy={fresh.isFetching}
      onClick={() => void fresh.refetch()}
    >
      Retry
    </Button>
  );
  return (
    <Card title="Subscription" actions={<Badge {...STATUSES[status]} />}>
      <div className="space-y-5">
        {fresh.isError && (
          <Alert tone="warning" title="This may be out of date" actions={retry}>
            These are the details we last had. {messageOf(fresh.error)}
          </Alert>
        )}
        <StatusNotice {...subscription} day={day} />
        <Reduction {...subscription} />
        {!hasLapsed && <SeatLimit {...subscription} />}
        <Facts
          facts={{
            Plan: plan,
            ...(isBilled && online && { Billed: CYCLES[online.cycle] }),
            Started: startedAt && formatDate(startedAt),
            [fate]: day ?? 'No end date',
            ...(hasLapsed && online?.refundedAt && { Refunded: formatDate(online.refundedAt) }),
          }}
        />
        <SeatUse {...subscription} />
        <SubscriptionActions subscription={subscription} />
      </div>
    </Card>
  );
}
