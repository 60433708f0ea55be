import { Badge, Button, Card, ConfirmDialog } from '@cybershield/ui';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Schemas } from '../kit/api/types';
import { api } from '../kit/api/client';
import { messageOf } from '../kit/api/errors';
import { Loaded } from '../kit/api/loaded';
import { useAction, useGet } from '../kit/api/queries';
import { PersonCell } from '../kit/dashboard/person';
import { Table, type Column } from '../kit/dashboard/table';
import { formatDate, formatTime } from '../kit/dashboard/dates';
import { Strong } from '../account/sign-in/panel';
import { NewKey } from './new-key';

type Key = Schemas['ApiKey'];

const COLUMNS: Column<Key>[] = [
  { header: 'Key', cell: ({ name, hint }) => <PersonCell name={name} email={`Ends in ${hint}`} /> },
  {
    header: 'Scopes',
    cell: ({ scopes }) => (
      <div className="flex flex-wrap gap-1">
        {scopes.map((scope) => (
          <Badge key={scope}>{scope}</Badge>
        ))}
      </div>
    ),
  },
  { header: 'Created', cell: ({ createdAt }) => createdAt && formatDate(createdAt) },
  {
    header: 'Last used',
    cell: ({ lastUsedAt }) => (lastUsedAt ? formatTime(lastUsedAt) : 'Never'),
  },
];

function RevokeKey({ apiKey: { id, name }, onClose }: { apiKey: Key; onClose: () => void }) {
  const revoke = useAction(
    () => api.delete('/api/v1/organisation/api-keys/{keyId}', { params: { path: { keyId: id } } }),
    { success: 'Key revoked' },
  );
  return (
    <ConfirmDialog
      open
      danger
      title="Revoke this key?"
      description={
        <>
          Whatever uses <Strong>{name}</Strong> stops working at once, as do the lessons that it has
          opened. Progress is kept. This cannot be undone.
        </>
      }
      confirmLabel="Revoke key"
      busy={revoke.isPending}
      error={revoke.error ? messageOf(revoke.error) : undefined}
      onConfirm={() => revoke.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    />
  );
}

export function ApiKeys() {
  const query = useGet('/api/v1/organisation/api-keys');
  const [isCreating, setCreating] = useState(false);
  const [revoking, setRevoking] = useState<Key>();
  const action = (key: Key) =>
    key.revokedAt ? (
      <Badge tone="error">Revoked</Badge>
    ) : (
      <Button
        variant="ghost"
        size="sm"
        aria-label={`Revoke ${key.name}`}
        onClick={() => setRevoking(key)}
      >
        Revoke
      </Button>
    );
  return (
    <Card
      flush
      title="API keys"
      description={
        <>
          A key lets your own server log people in, keep your staff list in step and read results.
          See the{' '}
          <a href="/api/v1/reference" className="link">
            API reference
          </a>
          .
        </>
      }
      className="md:[&_th:first-child]:pl-6! [&>[role=alert]]:m-4"
      actions={
        <Button variant="secondary" size="sm" onClick={() => setCreating(true)}>
          <Plus />
          New key
        </Button>
      }
    >
      <Loaded query={query} failure="Failed to load API keys">
        {({ keys }) =>
          keys.length > 0 ? (
            <Table label="API keys" rows={keys} columns={COLUMNS} actions={action} />
          ) : (
            <p className="border-t px-5 py-4 text-sm text-muted sm:px-6">
              No keys yet. Create one for the token route below. Pop-up sign-in needs none.
            </p>
          )
        }
      </Loaded>
      {isCreating && <NewKey onClose={() => setCreating(false)} />}
      {revoking && <RevokeKey apiKey={revoking} onClose={() => setRevoking(undefined)} />}
    </Card>
  );
}
