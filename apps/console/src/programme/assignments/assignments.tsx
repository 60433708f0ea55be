import { Button, Card, EmptyState, Menu } from '@cybershield/ui';
import { CalendarCheck, Plus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { countOf } from '../../kit/dashboard/count';
import { Table, type Column } from '../../kit/dashboard/table';
import { StatusBar, StatusKey } from '../reports/status-bar';
import { completedIn, peopleLink } from '../reports/statuses';
import { audienceOf, dueOf, type Assignment } from './assignment';
import { ChangeAssignment, NewAssignment, WithdrawAssignment } from './dialogs';
import { useMayChange } from '../../session/may-change';

const nameOf = (assignment: Assignment) => `${assignment.title}, ${audienceOf(assignment)}`;

const COLUMNS: Column<Assignment>[] = [
  {
    header: 'Training',
    cell: ({ id, title }) => (
      <Link
        to={peopleLink({ assignmentId: id })}
        className="rounded font-semibold hover:text-accent-text hover:underline"
      >
        {title}
      </Link>
    ),
  },
  { header: 'For', cell: (row) => <span className="wrap-anywhere">{audienceOf(row)}</span> },
  {
    header: 'Due',
    cell: (row) => (
      <div>
        {dueOf(row)}
        {row.dueOn && <p className="text-muted">Joiners: {countOf(row.days, 'day')}</p>}
      </div>
    ),
  },
  {
    header: 'Progress',
    cell: (row) =>
      row.counts.assigned + row.counts.away === 0 ? (
        <span className="text-muted">Nobody has it yet</span>
      ) : (
        <div className="w-full space-y-1 md:w-56 lg:w-72">
          <StatusBar name={nameOf(row)} counts={row.counts} filters={{ assignmentId: row.id }} />
          <p className="text-muted">{completedIn(row.counts)}</p>
        </div>
      ),
  },
];

type Task = { kind: 'new' } | { kind: 'change' | 'withdraw'; assignment: Assignment };

function AssignmentList({ today }: { today: string }) {
  const query = useGet('/api/v1/organisation/assignments');
  const [task, setTask] = useState<Task>();
  const mayChange = useMayChange();
  const shared = { today, onClose: () => setTask(undefined) };
  const menu = (assignment: Assignment) => (
    <Menu
      label={`Actions for ${nameOf(assignment)}`}
      items={[
        {
          label: assignment.audience === 'people' ? 'Change date or people' : 'Change date',
          onSelect: () => setTask({ kind: 'change', assignment }),
        },
        {
          label: 'Withdraw',
          danger: true,
          onSelect: () => setTask({ kind: 'withdraw', assignment }),
        },
      ]}
    />
  );
  return (
    <Card
      flush
      title="Assigned training"
      description="Who has to do what, and by when. Joiners and movers pick theirs up automatically."
      className="overflow-visible! [&>[role=alert]]:m-4"
      actions={
        mayChange && (
          <Button onClick={() => setTask({ kind: 'new' })}>
            <Plus />
            Assign training
          </Button>
        )
      }
    >
      <Loaded query={query} failure="Failed to load assignments">
        {({ assignments }) =>
          assignments.length === 0 ? (
            <EmptyState icon={CalendarCheck} title="Nothing is assigned yet">
              Every course is open to everyone, with no due date.
              {mayChange &&
                ' Choose Assign training to set one, and reminders and reports follow from it.'}
            </EmptyState>
          ) : (
            <>
              <Table
                label="Assignments"
                rows={assignments}
                columns={COLUMNS}
                actions={mayChange ? menu : undefined}
              />
              <StatusKey className="border-t px-4 py-3" />
            </>
          )
        }
      </Loaded>
      {task?.kind === 'new' && <NewAssignment {...shared} />}
      {task?.kind === 'change' && <ChangeAssignment {...shared} assignment={task.assignment} />}
      {task?.kind === 'withdraw' && <WithdrawAssignment {...shared} assignment={task.assignment} />}
    </Card>
  );
}

export const Assignments = () => (
  <Loaded query={useGet('/api/v1/organisation/programme')} failure="Failed to load assignments">
    {({ today }) => <AssignmentList today={today} />}
  </Loaded>
);
