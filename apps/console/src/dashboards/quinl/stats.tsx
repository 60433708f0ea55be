import { percentOf } from '@cybershield/core';
import { useSearchParams } from 'react-router';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { countOf, formatNumber } from '../../kit/dashboard/count';
import { StatCard, StatCards } from '../../kit/dashboard/stat-card';
import { ActiveUsers } from './active-users';

const DIALOG = 'active';

export function Stats() {
  const stats = useGet('/api/v1/provider/stats');
  const [params, setParams] = useSearchParams();
  const others = [...params].filter(([name]) => !name.startsWith(DIALOG));
  const opening = new URLSearchParams([...others, [DIALOG, 'open']]);
  return (
    <>
      <Loaded query={stats} failure="Failed to load dashboard statistics">
        {({
          total,
          verified,
          active,
          roles: { admin = 0, manager = 0, user = 0, employee = 0 },
        }) => (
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
      {params.has(DIALOG) && (
        <ActiveUsers prefix={`${DIALOG}-`} onClose={() => setParams(others)} />
      )}
    </>
  );
}
