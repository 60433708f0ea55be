import { Button } from '@cybershield/ui';
import { MailCheck } from 'lucide-react';
import type { Schemas } from '../../../kit/api/types';
import { api } from '../../../kit/api/client';
import { useAction, useGet } from '../../../kit/api/queries';
import { countOf } from '../../../kit/dashboard/count';
import { List, STEADY } from '../../../kit/dashboard/list';
import { PersonCell } from '../../../kit/dashboard/person';
import type { Column } from '../../../kit/dashboard/table';
import { useList } from '../../../kit/dashboard/use-list';
import { formatTime } from '../../../kit/dashboard/dates';

type Delivery = Schemas['FailedDelivery'];

const COLUMNS: Column<Delivery>[] = [
  {
    header: 'Message',
    cell: ({ recipient, summary }) => <PersonCell name={recipient} email={summary} />,
  },
  {
    header: 'Problem',
    cell: ({ lastError, attempts, nextTryAt }) => (
      <div className="min-w-0 wrap-anywhere">
        <p>{lastError}</p>
        <p className="text-muted">
          {countOf(attempts, 'attempt')}.{' '}
          {nextTryAt ? `Next: ${formatTime(nextTryAt)}` : 'Given up'}
        </p>
      </div>
    ),
  },
];

function Retry({ delivery: { id, recipient } }: { delivery: Delivery }) {
  const { mutate, isPending } = useAction(
    () =>
      api.post('/api/v1/provider/failed-deliveries/{deliveryId}/retry', {
        params: { path: { deliveryId: id } },
      }),
    { success: 'Queued to be sent again', failure: 'Failed to retry the delivery' },
  );
  return (
    <Button
      variant="secondary"
      size="sm"
      aria-label={`Retry ${recipient}`}
      busy={isPending}
      onClick={() => mutate()}
    >
      Retry
    </Button>
  );
}

export function FailedDeliveries() {
  const list = useList();
  const deliveries = useGet('/api/v1/provider/failed-deliveries', {
    params: { query: list.query },
    // A retry that fails again comes back by itself.
    query: { ...STEADY, refetchInterval: 30_000 },
  });
  return (
    <List
      label="Failed deliveries"
      list={list}
      query={deliveries}
      columns={COLUMNS}
      actions={(delivery) => <Retry delivery={delivery} />}
      failure="Failed to load deliveries"
      search="Search by recipient or subject"
      empty={{
        icon: MailCheck,
        title: 'No failed deliveries',
        children: 'If someone still has no email, ask them to look in their junk folder.',
      }}
    />
  );
}
