import { Dialog } from '@cybershield/ui';
import { Users } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { List, STEADY } from '../../kit/dashboard/list';
import { useList } from '../../kit/dashboard/use-list';
import { USER_COLUMNS } from './user-columns';

const { user, role, lastActive } = USER_COLUMNS;
/** Always the most recent first. */
const COLUMNS = [user, role, lastActive].map(({ header, cell }) => ({ header, cell }));
const LATEST = { active: 'true', sort: 'lastActiveAt', order: 'desc', pageSize: 10 } as const;

export function ActiveUsers({ prefix, onClose }: { prefix: string; onClose: () => void }) {
  const list = useList({ prefix });
  const users = useGet('/api/v1/provider/users', {
    params: { query: { ...list.query, ...LATEST } },
    query: STEADY,
  });
  return (
    <Dialog
      open
      wide
      onClose={onClose}
      title="Active Users"
      description="Everyone who logged in or worked on a lesson in the last 7 days."
    >
      <List
        label="Active users"
        list={list}
        query={users}
        columns={COLUMNS}
        failure="Failed to load users"
        search="Search by name, email or role"
        noMatch="No active users found matching your search"
        empty={{ icon: Users, title: 'Nobody has been active this week' }}
      />
    </Dialog>
  );
}
