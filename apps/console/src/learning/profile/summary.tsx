import type { CourseProgress } from '@cybershield/core';
import { Card } from '@cybershield/ui';
import { useSession } from '../../session/guard';
import { RoleBadge } from '../../session/role-badge';
import { formatMonth } from '../../kit/dashboard/dates';
import { Address } from '../../kit/dashboard/person';

export function Summary({ progress }: { progress: CourseProgress[] | undefined }) {
  const { account, role, method, member } = useSession();
  const initials = [account.firstName, account.lastName].map(([letter]) => letter).join('');
  const facts = Object.entries({
    Role: method === 'card' ? undefined : <RoleBadge role={role} />,
    Joined: formatMonth(account.createdAt),
    Organisation: member?.organisationName,
    Manager: member?.managerName ?? (role === 'employee' ? 'Not assigned' : undefined),
    'Completed courses': progress?.filter(({ status }) => status === 'completed').length,
  }).filter(([, value]) => value !== undefined);

  return (
    <Card>
      <div className="flex items-center gap-4">
        <span
          aria-hidden
          className="grid size-14 shrink-0 place-items-center rounded-full bg-accent-soft text-lg font-semibold text-accent-text uppercase"
        >
          {initials}
        </span>
        <div className="min-w-0">
          <h2 className="text-lg font-semibold tracking-tight">{account.name}</h2>
          {account.email && (
            <p className="text-sm text-muted">
              <Address email={account.email} />
            </p>
          )}
        </div>
      </div>
      <dl className="mt-5 grid grid-cols-2 gap-4 border-t pt-5 text-sm sm:grid-cols-3">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt className="text-muted">{label}</dt>
            <dd className="mt-1 font-medium">{value}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
