import { ROLES } from '@cybershield/core';
import { Menu } from '@cybershield/ui';
import { Users } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { Filter } from '../../kit/dashboard/filters';
import { List, STEADY } from '../../kit/dashboard/list';
import { usePeopleAction } from '../../kit/dashboard/people-action';
import { RefreshButton } from '../../kit/dashboard/refresh-button';
import { useSelection } from '../../kit/dashboard/selection';
import { useList } from '../../kit/dashboard/use-list';
import { deleteUsers, resetMfa, sendVerification } from './user-actions';
import { ROLE_OPTIONS, SIGN_INS, USER_COLUMNS, USER_SORTING, type User } from './user-columns';

const { user, role, organisation, signIn, lastActive } = USER_COLUMNS;

const ACTIONS = [
  { label: 'Send verification', of: sendVerification, suits: (u: User) => u.signIn !== 'verified' },
  { label: 'Reset MFA', of: resetMfa, suits: ({ hasMfa }: User) => hasMfa },
  { label: 'Delete', of: deleteUsers, suits: () => true, danger: true },
];

export function UserManagement() {
  const list = useList({
    filters: { role: ROLES, signIn: ['verified', 'unverified', 'none'], ...USER_SORTING },
  });
  const users = useGet('/api/v1/provider/users', { params: { query: list.query }, query: STEADY });
  const selection = useSelection<User>();
  const { start, dialogs } = usePeopleAction();

  const itemsFor = (people: User[]) =>
    ACTIONS.filter(({ suits }) => people.some(suits)).map(({ label, of, danger }) => ({
      label,
      danger,
      onSelect: () => start({ ...of(people), onDone: selection.drop }),
    }));

  return (
    <>
      <List
        label="Users"
        list={list}
        query={users}
        selection={selection}
        columns={[user, role, organisation, signIn, lastActive]}
        failure="Failed to load users"
        search="Search users or organisations"
        tools={
          <>
            <Filter list={list} name="role" label="Role" all="All roles" options={ROLE_OPTIONS} />
            <Filter
              list={list}
              name="signIn"
              label="Sign-in"
              all="Any sign-in"
              options={Object.entries(SIGN_INS)}
            />
            <RefreshButton />
          </>
        }
        actions={(row) => <Menu label={`Actions for ${row.name}`} items={itemsFor([row])} />}
        bulk={<Menu labelled label="Actions" items={itemsFor(selection.people)} />}
        empty={{ icon: Users, title: 'No users found', children: 'Add one under Create User.' }}
      />
      {dialogs}
    </>
  );
}
