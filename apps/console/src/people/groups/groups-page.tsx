import { Button, Card, EmptyState, Menu } from '@cybershield/ui';
import { Boxes, Plus } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import type { Schemas } from '../../kit/api/types';
import { formatNumber } from '../../kit/dashboard/count';
import { Table, type Column } from '../../kit/dashboard/table';
import { useMayChange } from '../../session/may-change';
import { NONE } from '../members/format';
import { DeleteGroup } from './delete-group';
import { EditGroup } from './edit-group';
import { peopleIn, useGroups, type Group } from './group';
import { describeRule } from './rule';

type Row = Group & { uses: Schemas['Assignment'][] };
type Task = { kind: 'edit'; group?: Group } | { kind: 'delete'; group: Row };

const COLUMNS: Column<Row>[] = [
  {
    header: 'Group',
    cell: (group) => (
      <div className="wrap-anywhere">
        <Link
          to={peopleIn(group)}
          className="rounded font-semibold hover:text-accent-text hover:underline"
        >
          {group.name}
        </Link>
        <p className="text-muted">{group.rule ? describeRule(group.rule) : 'A list'}</p>
      </div>
    ),
  },
  {
    header: 'People',
    cell: ({ people }) => <span className="tabular-nums">{formatNumber(people)}</span>,
  },
  { header: 'Assigned', cell: ({ uses }) => uses.map(({ title }) => title).join(', ') || NONE },
];

export function GroupsPage() {
  const groups = useGroups();
  const assigned = useGet('/api/v1/organisation/assignments');
  const mayChange = useMayChange();
  const navigate = useNavigate();
  const [task, setTask] = useState<Task>();
  const onClose = () => setTask(undefined);

  const menu = (group: Row) => (
    <Menu
      label={`Actions for ${group.name}`}
      items={[
        { label: 'Edit or rename', onSelect: () => setTask({ kind: 'edit', group }) },
        {
          label: 'See its report',
          onSelect: () => void navigate(`?tab=reports&groupId=${group.id}`),
        },
        { label: 'Delete', danger: true, onSelect: () => setTask({ kind: 'delete', group }) },
      ]}
    />
  );
  const table = (all: Group[]) => (
    <Loaded query={assigned} failure="Failed to load assignments">
      {({ assignments }) => (
        <Table
          label="Groups"
          columns={COLUMNS}
          rows={all.map((group) => ({
            ...group,
            uses: assignments.filter((each) => each.group?.id === group.id),
          }))}
          actions={mayChange ? menu : undefined}
        />
      )}
    </Loaded>
  );
  return (
    <Card
      flush
      title="Your groups"
      description={
        mayChange
          ? 'Assign training to a group, and filter people, reports and evidence by it.'
          : 'You can filter people, reports and evidence by a group.'
      }
      className="overflow-visible! [&>[role=alert]]:m-4"
      actions={
        mayChange && (
          <Button onClick={() => setTask({ kind: 'edit' })}>
            <Plus />
            Create a group
          </Button>
        )
      }
    >
      <Loaded query={groups} failure="Failed to load groups">
        {({ groups: all }) =>
          all.length > 0 ? (
            table(all)
          ) : (
            <EmptyState icon={Boxes} title="No groups yet">
              A group can be a list, such as your fire wardens, or a rule, such as everyone at one
              site who started in the last 90 days.
            </EmptyState>
          )
        }
      </Loaded>
      {task?.kind === 'edit' && <EditGroup group={task.group} onClose={onClose} />}
      {task?.kind === 'delete' && (
        <DeleteGroup group={task.group} uses={task.group.uses} onClose={onClose} />
      )}
    </Card>
  );
}
