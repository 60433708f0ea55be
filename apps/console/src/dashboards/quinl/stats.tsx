import { percentOf } from '@cybershield/core';
import { useSearchParams } from 'react-router';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { countOf, formatNumber } from '../../kit/dashboard/count';
import { StatCard, StatCards } from '../../kit/dashboard/stat-card';
import { ActiveUsers } from './active-users';

const DIALOG = 'active';

const othersIn = (params: URLSearchParams) =>
  [...params].filter(([name]) => !name.startsWith(DIALOG));

export function Stats() {
  const stats = useGet('/api/v1/provider/stats');
  const [params] = useSearchParams();
  const opening = new URLSearchParams([...othersIn(params), [DIALOG, 'open']]);
  return (
    <Loaded query={stats} failure="Failed to load dashboard statistics">
      {({ total, verified, active, roles: { admin = 0, manager = 0, user = 0, employee = 0 } }) => (
        <StatCards>
          <StatCard label="Total Users" value={formatNumber(total)}>
            {formatNumber(verified)} verified ({percentOf(verified, total)}%)
          </StatCard>
          <StatCard label="Active Users (7d)" value={formatNumber(active)} to={`?${opening}`}>
            {percentOf(active, total)}% of total
          </StatCard>
          <StatCard label="Admin Users" value={formatNumber(admin)}>
            Plus {countOf(manager, 'manager')}
          </StatCard>
          <StatCard label="Regular Users" value={formatNumber(user)}>
            Plus {countOf(employee, 'employee')}
          </StatCard>
        </StatCards>
      )}
    </Loaded>
  );
}

export function ActiveUsersDialog() {
  const [params, setParams] = useSearchParams();
  if (!params.has(DIALOG)) return null;
  return <ActiveUsers prefix={`${DIALOG}-`} onClose={() => setParams(othersIn(params))} />;
}
