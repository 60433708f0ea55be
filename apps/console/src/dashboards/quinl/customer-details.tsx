import { Button } from '@cybershield/ui';
import { useState } from 'react';
import type { Schemas } from '../../kit/api/types';
import { RenameOrganisation } from '../admin/rename-organisation';
import { api } from '../../kit/api/client';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { formatLastDay } from '../../kit/dashboard/last-day';
import { STEADY } from '../../kit/dashboard/list';
import { Pager } from '../../kit/dashboard/pager';
import { Table } from '../../kit/dashboard/table';
import { useList } from '../../kit/dashboard/use-list';
import { formatDate } from '../../kit/dashboard/dates';
import { DeleteCustomer } from './delete-customer';
import { EditSubscription } from './edit-subscription';
import { OnlinePurchase } from './online-purchase';
import { USER_COLUMNS } from './user-columns';

export const LINKED = 'linked-';
const { user, role, signIn, lastActive } = USER_COLUMNS;

function LinkedUsers({ customer: { id, name, admins } }: { customer: Schemas['Customer'] }) {
  const list = useList({ prefix: LINKED });
  const users = useGet('/api/v1/provider/users', {
    params: { query: { organisationId: id, page: list.query.page, pageSize: 10 } },
    query: STEADY,
  });
  return (
    <Loaded query={users} failure="Failed to load users">
      {(page) =>
        page.total > Math.min(admins.length, 1) ? (
          <div className="overflow-hidden rounded-xl border bg-surface">
            <div className="-mt-px">
              <Table
                label={`Linked users of ${name}`}
                rows={page.rows}
                columns={[user, role, signIn, lastActive]}
              />
            </div>
            <Pager of={page} onChange={(number) => list.change({ page: String(number) })} />
          </div>
        ) : (
          <p className="rounded-xl border bg-surface p-4 text-sm text-muted">
            No linked users for this admin. They can add their own, or you can under Create User.
          </p>
        )
      }
    </Loaded>
  );
}

export function CustomerDetails({ customer }: { customer: Schemas['Customer'] }) {
  const [isEditing, setEditing] = useState(false);
  const { startedAt, endsAt, isBilled } = customer.subscription;
  const createdAt = customer.admins[0]?.createdAt;
  const facts = {
    'Account created': createdAt && formatDate(createdAt),
    'Subscription start': startedAt && formatDate(startedAt),
    'Subscription end': endsAt && formatLastDay(endsAt),
  };
  const rename = (body: { name: string }) =>
    api.patch('/api/v1/provider/organisations/{organisationId}', {
      params: { path: { organisationId: customer.id } },
      body,
    });
  return (
    <div className="space-y-4 border-t bg-quiet p-4">
      <div className="flex flex-wrap items-center justify-between gap-4">
        <dl className="flex flex-wrap gap-x-10 gap-y-3 text-sm">
          {Object.entries(facts).map(([term, value]) => (
            <div key={term}>
              <dt className="text-muted">{term}</dt>
              <dd className="font-medium">{value ?? 'N/A'}</dd>
            </div>
          ))}
        </dl>
        <div className="flex flex-wrap gap-2">
          {!isBilled && (
            <Button variant="secondary" size="sm" onClick={() => setEditing(true)}>
              Edit subscription
            </Button>
          )}
          <RenameOrganisation name={customer.name} save={rename} />
          <DeleteCustomer customer={customer} />
        </div>
      </div>
      <OnlinePurchase customer={customer} />
      <LinkedUsers customer={customer} />
      {isEditing && <EditSubscription customer={customer} onClose={() => setEditing(false)} />}
    </div>
  );
}
