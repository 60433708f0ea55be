import { Badge } from '@cybershield/ui';
import type { ReactNode } from 'react';
import { dayInWords } from '../../kit/dashboard/days';
import { PersonCell } from '../../kit/dashboard/person';
import type { Column } from '../../kit/dashboard/table';
import { RoleBadge } from '../../session/role-badge';
import { formatDay, NONE } from './format';
import { memberPath, type Member } from './member';
import { ModulesDone, ProgressBadge } from './progress';

export const RoleAndStatus = ({ role, status, children }: Member & { children?: ReactNode }) => (
  <span className="flex flex-wrap gap-1">
    <RoleBadge role={role} />
    {status !== 'active' && <Badge>{status === 'invited' ? 'Invited' : 'Deactivated'}</Badge>}
    {children}
  </span>
);

/** Why nothing is being asked of someone today. */
export function Presence({ status, isAway, startsOn }: Member) {
  if (status === 'deactivated') return null;
  // This locale writes year, month, day.
  const isYetToStart = startsOn !== null && startsOn > new Date().toLocaleDateString('sv-SE');
  if (isYetToStart) return <Badge tone="info">Starts on {dayInWords(startsOn)}</Badge>;
  return isAway && <Badge tone="warning">Away</Badge>;
}

/** For someone with no address. Their own site or LMS may still sign them in. */
const describeSignIn = ({ hasCard }: Member) => `No email · ${hasCard ? 'Has a card' : 'No card'}`;

/** The columns from which every table of members is made. */
export const COLUMNS = {
  name: {
    header: 'Name',
    sort: 'name',
    cell: (member) => (
      <>
        <PersonCell {...member} to={memberPath(member)} />
        {!member.email && member.status !== 'deactivated' && (
          <p className="text-muted">{describeSignIn(member)}</p>
        )}
      </>
    ),
  },
  role: {
    header: 'Role',
    sort: 'role',
    cell: (member) => (
      <div className="space-y-1">
        <RoleAndStatus {...member}>
          <Presence {...member} />
        </RoleAndStatus>
        {member.jobTitle && <p className="text-muted">{member.jobTitle}</p>}
      </div>
    ),
  },
  department: {
    header: 'Department',
    sort: 'department',
    isMinor: true,
    cell: ({ department, location }) => (
      <div>
        {department ?? NONE}
        {location && <p className="text-muted">{location}</p>}
      </div>
    ),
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
