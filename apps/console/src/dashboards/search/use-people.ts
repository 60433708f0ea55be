import { useQuery } from '@tanstack/react-query';
import { api } from '../../kit/api/client';
import type { Schemas } from '../../kit/api/types';
import { memberPath } from '../../people/members/member';
import type { Session } from '../../session/store';
import { seesEveryone } from '@cybershield/core';

interface Match {
  name: string;
  detail: string;
  to: string;
}

export interface Scope {
  label: string;
  /** The page that lists all who match. */
  listOf: (search: string) => string;
  find: (search: string) => Promise<{ matches: Match[]; total: number }>;
}

const listAt = (address: string) => (search: string) =>
  `${address}&${new URLSearchParams({ search })}`;
const joined = (...parts: (string | null | false)[]) => parts.filter(Boolean).join(' · ');

const fromMembers = ({ rows, total }: { rows: Schemas['Member'][]; total: number }) => ({
  total,
  matches: rows.map((member) => ({
    name: member.name,
    detail: joined(
      member.status === 'deactivated' && 'Deactivated',
      member.email,
      member.department,
    ),
    to: memberPath(member),
  })),
});

/** Leavers too, since an auditor may ask about one. */
const ORGANISATION: Scope = {
  label: 'Find a person',
  listOf: listAt('/dashboard/admin?tab=users&status=all'),
  find: async (search) =>
    fromMembers(await api.get('/api/v1/members', { params: { query: { search, status: 'all' } } })),
};

const TEAM: Scope = {
  label: 'Find an employee',
  listOf: listAt('/dashboard/manager?tab=employees'),
  find: async (search) =>
    fromMembers(await api.get('/api/v1/team/members', { params: { query: { search } } })),
};

const USERS: Scope = {
  label: 'Find a user',
  listOf: listAt('/dashboard/quinl?tab=users'),
  async find(search) {
    const { rows, total } = await api.get('/api/v1/provider/users', {
      params: { query: { search } },
    });
    // A user has no page of their own: their row in the list holds what can be done.
    const matches = rows.map(({ name, email, organisationName }) => ({
      name,
      detail: joined(email, organisationName),
      to: USERS.listOf(email ?? name),
    }));
    return { matches, total };
  },
};

/** Whom this person may look for, if anyone. A lapse closes a manager's team. */
export function scopeOf({ role, member }: Session): Scope | null {
  if (role === 'manager') return member?.isEntitled ? TEAM : null;
  return seesEveryone(role) ? ORGANISATION : role === 'quinl' ? USERS : null;
}

const PAUSE_MS = 200;

export const usePeople = (scope: Scope, search: string) =>
  useQuery({
    queryKey: ['people', scope.label, search],
    enabled: search !== '',
    gcTime: 0,
    async queryFn({ signal }) {
      // The next key cancels this query, so only a pause in the typing asks the server.
      signal.throwIfAborted();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      return scope.find(search);
    },
  });
