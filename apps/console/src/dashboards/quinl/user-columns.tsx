import { ROLES } from '@cybershield/core';
import { Badge } from '@cybershield/ui';
import type { Schemas } from '../../kit/api/types';
import { PersonCell } from '../../kit/dashboard/person';
import type { Column } from '../../kit/dashboard/table';
import { NONE } from '../../people/members/format';
import { formatTime } from '../../kit/dashboard/dates';
import { RoleBadge } from '../../session/role-badge';

export type User = Schemas['User'];

export const ROLE_OPTIONS = ROLES.map(
  (name) => [name, name.replace(/^./, (c) => c.toUpperCase())] as const,
);

export const SIGN_INS: Record<User['signIn'], string> = {
  verified: 'Verified',
  unverified: 'Unverified',
  none: 'No login here',
};

const time = (at: string | null) => (
  <span className="whitespace-nowrap text-muted tabular-nums">{at ? formatTime(at) : 'Never'}</span>
);

export const USER_COLUMNS = {
  user: { header: 'User', sort: 'name', cell: (user) => <PersonCell {...user} /> },
  role: { header: 'Role', sort: 'role', cell: ({ role }) => <RoleBadge role={role} /> },
  organisation: {
    header: 'Organisation',
    cell: ({ organisationName }) => (
      <span className="wrap-anywhere">{organisationName ?? NONE}</span>
    ),
  },
  signIn: {
    header: 'Sign-in',
    cell: ({ signIn, hasMfa }) =>
      signIn === 'unverified' ? (
        <Badge tone="warning">{SIGN_INS[signIn]}</Badge>
      ) : (
        <span className="whitespace-nowrap">
          {SIGN_INS[signIn]}
          {hasMfa && ', MFA'}
        </span>
      ),
  },
  lastActive: { header: 'Last active', sort: 'lastActiveAt', cell: (u) => time(u.lastActiveAt) },
  created: { header: 'Created', sort: 'createdAt', cell: ({ createdAt }) => time(createdAt) },
} satisfies Record<string, Column<User>>;

export const USER_SORTING = {
  sort: ['name', 'role', 'lastActiveAt', 'createdAt'],
  order: ['asc', 'desc'],
} as const;
