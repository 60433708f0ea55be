import { PROGRESS_STATUSES } from '@cybershield/core';
import { ButtonLink, Menu } from '@cybershield/ui';
import { Users } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { Filter } from '../../kit/dashboard/filters';
import { List, STEADY } from '../../kit/dashboard/list';
import { useSelection } from '../../kit/dashboard/selection';
import { useList } from '../../kit/dashboard/use-list';
import { ExportMembers } from '../../people/imports/downloads';
import { useAdminMenu } from '../../people/members/admin-menu';
import { COLUMNS, SORTS } from '../../people/members/columns';
import { PEOPLE_FILTERS, PeopleFilters, readMatching } from '../../people/members/people-filters';
import { ProgressFilter } from '../../people/members/progress';
import { ORDERS, ROLE_OPTIONS, type Member } from '../../people/members/member';
import { useMayChange } from '../../session/may-change';
import { useSelectionActions } from './selection-actions';

const STATUSES = [
  ['active', 'Active'],
  ['invited', 'Invited'],
  ['deactivated', 'Deactivated'],
  ['all', 'Everyone'],
] as const;

const FILTERS = {
  role: ROLE_OPTIONS.map(([role]) => role),
  status: STATUSES.map(([status]) => status),
  progress: PROGRESS_STATUSES,
  ...PEOPLE_FILTERS,
  sort: SORTS,
  order: ORDERS,
} as const;

const { name, role, department, manager, progress, lastActive } = COLUMNS;

export function ManageUsers() {
  const list = useList({ filters: FILTERS });
  const query = useGet('/api/v1/members', { params: { query: list.query }, query: STEADY });
  const selection = useSelection<Member>();
  const menu = useAdminMenu(selection.drop);
  const many = useSelectionActions(selection, menu);
  const mayChange = useMayChange();
  const changes = mayChange && {
    selection,
    bulk: many.menu,
    readMatching: () => readMatching('/api/v1/members', list.query),
    actions: (member: Member) => (
      <Menu label={`Actions for ${member.name}`} items={menu.forOne(member)} />
    ),
  };
  return (
    <>
      <List
        {...{ list, query, ...changes }}
        label="Users"
        columns={[name, role, department, manager, progress, lastActive]}
        failure="Failed to load users"
        search="Search users"
        tools={
          <>
            <Filter
              list={list}
              name="role"
              label="Filter by role"
              all="All roles"
              options={ROLE_OPTIONS}
            />
            <ProgressFilter list={list} />
            <Filter
              list={list}
              name="status"
              label="Filter by status"
              all="Active or invited"
              options={STATUSES}
            />
            <PeopleFilters list={list} />
          </>
        }
        noMatch="No users found"
        empty={{
          icon: Users,
          title: 'No linked users found',
          actions: mayChange && <ButtonLink to="?tab=create">Create Users</ButtonLink>,
        }}
      />
      <div className="mt-3 flex flex-wrap items-center justify-between gap-3">
        <p className="text-sm text-muted">
          {mayChange && 'You can only see users linked to your admin account.'}
        </p>
        <ExportMembers />
      </div>
      {menu.dialogs}
      {many.dialogs}
    </>
  );
}
