import { Badge } from '@cybershield/ui';
import { PersonCell } from '../../kit/dashboard/person';
import type { Column } from '../../kit/dashboard/table';
import { RoleBadge } from '../../session/role-badge';
import { formatDay, NONE } from './format';
import { memberPath, type Member } from './member';
import { ModulesDone, ProgressBadge } from './progress';

export const RoleAndStatus = ({ role, status }: Member) => (
  <span className="flex flex-wrap gap-1">
    <RoleBadge role={role} />
    {status !== 'active' && <Badge>{status === 'invited' ? 'Invited' : 'Deactivated'}</Badge>}
  </span>
);

/** The columns from which every table of members is made. */
export const COLUMNS = {
  name: {
    header: 'Name',
    sort: 'name',
    cell: (member) => <PersonCell {...member} to={memberPath(member)} />,
  },
  role: { header: 'Role', sort: 'role', cell: (member) => <RoleAndStatus {...member} /> },
  department: {
    header: 'Department',
    sort: 'department',
    isMinor: true,
    cell: ({ department }) => department ?? NONE,
  },
  manager: { header: 'Manager', isMinor: true, cell: ({ manager }) => manager?.name ?? NONE },
  progress: { header: 'Progress', sort: 'progress', cell: (member) => <ModulesDone {...member} /> },
  status: { header: 'Status', cell: (member) => <ProgressBadge {...member} /> },
  lastActive: {
    header: 'Last active',
    sort: 'lastActiveAt',
    isMinor: true,
    cell: ({ lastActiveAt }) => formatDay(lastActiveAt),
  },
  added: { header: 'Added', sort: 'createdAt', cell: ({ createdAt }) => formatDay(createdAt) },
} satisfies Record<string, Column<Member>>;

export const SORTS = [
  'name',
  'role',
  'department',
  'progress',
  'lastActiveAt',
  'createdAt',
] as const;
