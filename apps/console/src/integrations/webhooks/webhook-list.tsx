import { Button, Card, EmptyState } from '@cybershield/ui';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { countOf } from '../../kit/dashboard/count';
import { PersonCell } from '../../kit/dashboard/person';
import { Table, type Column } from '../../kit/dashboard/table';
import { formatDay } from '../../people/members/format';
import { useHasLapsed } from '../../people/members/lapse';
import { SecretDialog } from './secret-dialog';
import { WebhookStatus } from './status';
import { EVENT_TYPES, webhookPath, type Webhook } from './webhook';
import { WebhookDialog, type Added } from './webhook-dialog';

const COLUMNS: Column<Webhook>[] = [
  {
    header: 'Address',
    cell: (webhook) => <PersonCell name={webhook.url} email={null} to={webhookPath(webhook)} />,
  },
  { header: 'Status', cell: (webhook) => <WebhookStatus webhook={webhook} /> },
  {
    header: 'Events',
    cell: ({ events }) =>
      events.length === EVENT_TYPES.length ? 'All events' : countOf(events.length, 'event'),
  },
  { header: 'Added', cell: ({ createdAt }) => formatDay(createdAt), isMinor: true },
];

export function WebhookList({ webhooks }: { webhooks: Webhook[] }) {
  const navigate = useNavigate();
  const [isAdding, setAdding] = useState(false);
  const [added, setAdded] = useState<Added>();
  const add = !useHasLapsed() && (
    <Button size="sm" onClick={() => setAdding(true)}>
      <Plus />
      Add a webhook
    </Button>
  );
  return (
    <Card
      flush
      title="Webhooks"
      description="Tell your own systems as soon as someone finishes training, joins or leaves."
      className="md:[&_th:first-child]:pl-6!"
      actions={add}
    >
      {webhooks.length > 0 ? (
        <Table label="Webhooks" rows={webhooks} columns={COLUMNS} />
      ) : (
        <div className="border-t">
          <EmptyState icon={WebhookIcon} title="No webhooks yet">
            Add an address on your HR system or intranet, and choose which events it is sent.
          </EmptyState>
        </div>
      )}
      {isAdding && <WebhookDialog onAdded={setAdded} onClose={() => setAdding(false)} />}
      {added && (
        <SecretDialog secret={added.secret} onClose={() => void navigate(webhookPath(added))} />
      )}
    </Card>
  );
}
