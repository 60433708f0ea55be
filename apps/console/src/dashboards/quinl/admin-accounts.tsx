import { Badge, ButtonLink } from '@cybershield/ui';
import { Building2, ChevronRight } from 'lucide-react';
import { useSearchParams } from 'react-router';
import type { Schemas } from '../../kit/api/types';
import { useGet } from '../../kit/api/queries';
import { List, STEADY } from '../../kit/dashboard/list';
import { useList } from '../../kit/dashboard/use-list';
import { CustomerDetails, LINKED } from './customer-details';
import { describeSeats } from './subscription-words';

const STATUSES = {
  active: { tone: 'success', children: 'Active' },
  'renewing-soon': { tone: 'info', children: 'Renewing Soon' },
  'scheduled-to-cancel': { tone: 'warning', children: 'Scheduled to Cancel' },
  'ending-soon': { tone: 'warning', children: 'Ending Soon' },
  lapsed: { tone: 'error', children: 'Lapsed' },
} as const;

interface RowProps {
  customer: Schemas['Customer'];
  isOpen: boolean;
  onToggle: () => void;
}

function CustomerRow({ customer, isOpen, onToggle }: RowProps) {
  const { name, admins, subscription } = customer;
  const [admin, ...others] = admins;
  return (
    <li className="border-t">
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={onToggle}
        className="flex w-full items-center gap-3 px-4 py-3 text-left text-sm -outline-offset-2 hover:bg-quiet"
      >
        <ChevronRight className={`size-4 text-muted ${isOpen ? 'rotate-90' : ''}`} />
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 gap-y-1.5">
          <span className="min-w-0 flex-[1_1_18rem] wrap-anywhere">
            <span className="block font-semibold">{name}</span>
            <span className="text-muted">
              {admin ? [admin.name, admin.email].filter(Boolean).join(' · ') : 'No admin yet'}
              {others.length > 0 && ` and ${others.length} more`}
            </span>
          </span>
          <span className="text-muted tabular-nums">{describeSeats(subscription)}</span>
          <span className="flex justify-end md:w-36">
            <Badge {...STATUSES[subscription.status]} />
          </span>
        </span>
      </button>
      {isOpen && <CustomerDetails customer={customer} />}
    </li>
  );
}

export function AdminAccounts() {
  const list = useList();
  const customers = useGet('/api/v1/provider/organisations', {
    params: { query: list.query },
    query: STEADY,
  });
  const open = useSearchParams()[0].get('open');
  const toggle = (id: string) =>
    list.change({
      open: id === open ? '' : id,
      page: list.query.page > 1 ? String(list.query.page) : '',
      [`${LINKED}page`]: '',
    });

  return (
    <List
      label="Admin accounts"
      list={list}
      query={customers}
      columns={[]}
      failure="Failed to load admin accounts"
      search="Search organisations or admins"
      empty={{
        icon: Building2,
        title: 'No admin accounts found',
        children: 'Creating an admin creates their organisation and its subscription.',
        actions: <ButtonLink to="?tab=create">Create a user</ButtonLink>,
      }}
    >
      {(rows) => (
        <ul aria-label="Admin accounts">
          {rows.map((customer) => (
            <CustomerRow
              key={customer.id}
              customer={customer}
              isOpen={customer.id === open}
              onToggle={() => toggle(customer.id)}
            />
          ))}
        </ul>
      )}
    </List>
  );
}
