import { Button, ConfirmDialog } from '@cybershield/ui';
import { Inbox } from 'lucide-react';
import { useState } from 'react';
import type { Schemas } from '../../kit/api/types';
import { api } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { useAction, useGet } from '../../kit/api/queries';
import { formatNumber } from '../../kit/dashboard/count';
import { List, STEADY } from '../../kit/dashboard/list';
import type { Column } from '../../kit/dashboard/table';
import { useList } from '../../kit/dashboard/use-list';
import { formatDay, NONE } from '../../people/members/format';

type Request = Schemas['QuoteRequest'];

const COLUMNS: Column<Request>[] = [
  {
    header: 'From',
    cell: ({ organisationName, name, email }) => (
      <div className="min-w-0 wrap-anywhere">
        <p className="font-semibold">{organisationName}</p>
        <p className="text-muted">{name}</p>
        <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`} className="link">
          {email}
        </a>
      </div>
    ),
  },
  { header: 'Users', cell: ({ seats }) => formatNumber(seats) },
  {
    header: 'Message',
    cell: ({ message }) =>
      message ? (
        <p className="max-w-md min-w-0 wrap-anywhere whitespace-pre-line">{message}</p>
      ) : (
        NONE
      ),
  },
  { header: 'Received', cell: ({ createdAt }) => formatDay(createdAt) },
];

function DeleteRequest({ request, onClose }: { request: Request; onClose: () => void }) {
  const params = { path: { requestId: request.id } };
  const remove = useAction(
    () => api.delete('/api/v1/provider/quote-requests/{requestId}', { params }),
    { success: 'Request deleted' },
  );
  return (
    <ConfirmDialog
      open
      danger
      onClose={onClose}
      title="Delete this request?"
      description={`The details that ${request.name} of ${request.organisationName} sent will be erased.`}
      confirmLabel="Delete"
      onConfirm={() => remove.mutate(undefined, { onSuccess: onClose })}
      busy={remove.isPending}
      error={remove.error ? messageOf(remove.error) : undefined}
    />
  );
}

export function Quotes() {
  const list = useList();
  const requests = useGet('/api/v1/provider/quote-requests', {
    params: { query: list.query },
    query: STEADY,
  });
  const [deleting, setDeleting] = useState<Request | null>(null);
  return (
    <>
      <List
        label="Quote requests"
        list={list}
        query={requests}
        columns={COLUMNS}
        actions={(request) => (
          <Button
            variant="secondary"
            size="sm"
            aria-label={`Delete the request from ${request.organisationName}`}
            onClick={() => setDeleting(request)}
          >
            Delete
          </Button>
        )}
        failure="Failed to load quote requests"
        search="Search requests"
        empty={{
          icon: Inbox,
          title: 'No quote requests',
          children: 'Requests from the pricing page appear here, and are emailed to sales.',
        }}
      />
      {deleting && <DeleteRequest request={deleting} onClose={() => setDeleting(null)} />}
    </>
  );
}
