import { Button } from '@cybershield/ui';
import { MailCheck, Send } from 'lucide-react';
import { useGet } from '../../kit/api/queries';
import { List, STEADY } from '../../kit/dashboard/list';
import { usePeopleAction } from '../../kit/dashboard/people-action';
import { useSelection } from '../../kit/dashboard/selection';
import { useList } from '../../kit/dashboard/use-list';
import { sendVerification } from './user-actions';
import { USER_COLUMNS, USER_SORTING, type User } from './user-columns';

const { user, role, organisation, created } = USER_COLUMNS;

export function SendVerification() {
  const list = useList({ filters: USER_SORTING });
  const users = useGet('/api/v1/provider/users', {
    params: { query: { ...list.query, signIn: 'unverified' } },
    query: STEADY,
  });
  const selection = useSelection<User>();
  const { start, dialogs, isPending } = usePeopleAction();
  const { people } = selection;
  const rows = users.data?.rows ?? [];
  const hasAll = people.length > 0 && rows.every(selection.has);

  return (
    <>
      <List
        label="Unverified users"
        list={list}
        query={users}
        selection={selection}
        columns={[user, role, organisation, created]}
        failure="Failed to load users"
        search="Search unverified users"
        noMatch="No unverified users found"
        tools={
          <>
            <Button
              variant="secondary"
              size="sm"
              className="min-h-10"
              disabled={rows.length === 0 && !hasAll}
              onClick={() => (hasAll ? selection.clear() : selection.set(rows, true))}
            >
              {hasAll ? 'Deselect All' : 'Select All'}
            </Button>
            <Button
              size="sm"
              className="min-h-10"
              busy={isPending}
              disabled={people.length === 0}
              onClick={() => start({ ...sendVerification(people), onDone: selection.clear })}
            >
              {!isPending && <Send />}
              Send Verification ({people.length})
            </Button>
          </>
        }
        empty={{
          icon: MailCheck,
          title: 'All users have verified their email addresses',
          children: 'Anyone you create appears here until they use their link.',
        }}
      />
      {dialogs}
    </>
  );
}
