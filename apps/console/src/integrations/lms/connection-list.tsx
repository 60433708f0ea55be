import { Button, Card, EmptyState } from '@cybershield/ui';
import { GraduationCap, Plus } from 'lucide-react';
import { useState } from 'react';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { PersonCell } from '../../kit/dashboard/person';
import { Table, type Column } from '../../kit/dashboard/table';
import { useHasLapsed } from '../../people/members/lapse';
import { formatTime } from '../../kit/dashboard/dates';
import { connectionPath, CONNECTIONS, type Connection } from './connection';
import { ConnectionDialog } from './connection-dialog';
import { GUIDES } from './guides';
import { Status } from './status';

const COLUMNS: Column<Connection>[] = [
  {
    header: 'Connection',
    cell: ({ id, name, platform }) => (
      <PersonCell
        name={name}
        email={platform && (platform.origins[0] ?? platform.issuer)}
        to={connectionPath({ id })}
      />
    ),
  },
  { header: 'LMS', cell: ({ kind }) => GUIDES[kind].name },
  { header: 'Status', cell: (connection) => <Status connection={connection} /> },
  {
    header: 'Last worked',
    cell: ({ lastWorkedAt }) => (lastWorkedAt ? formatTime(lastWorkedAt) : 'Not lately'),
  },
];

export function ConnectionList() {
  const query = useGet(CONNECTIONS);
  const [isAdding, setAdding] = useState(false);
  const add = !useHasLapsed() && (
    <Button size="sm" onClick={() => setAdding(true)}>
      <Plus />
      Connect an LMS
    </Button>
  );
  return (
    <Card
      flush
      title="LMS connections"
      description="People open the training from their course page, with no second sign-in, and their results reach the gradebook."
      className="md:[&_th:first-child]:pl-6! [&>[role=alert]]:m-4"
      actions={add}
    >
      <Loaded query={query} failure="Failed to load LMS connections">
        {({ connections }) =>
          connections.length > 0 ? (
            <Table label="LMS connections" rows={connections} columns={COLUMNS} />
          ) : (
            <div className="border-t">
              <EmptyState icon={GraduationCap} title="No LMS is connected">
                Connect Moodle, Canvas, Brightspace, Blackboard or any other LMS that has LTI 1.3.
                You will need one of its administrators.
              </EmptyState>
            </div>
          )
        }
      </Loaded>
      {isAdding && <ConnectionDialog onClose={() => setAdding(false)} />}
    </Card>
  );
}
