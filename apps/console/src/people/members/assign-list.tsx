import { Button, Checkbox } from '@cybershield/ui';
import { UserCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../kit/api/types';
import { useGet } from '../../kit/api/queries';
import { List, STEADY } from '../../kit/dashboard/list';
import { usePeopleAction } from '../../kit/dashboard/people-action';
import { useSelection, type Person } from '../../kit/dashboard/selection';
import { useList } from '../../kit/dashboard/use-list';
import { act } from './member';

interface Props {
  /** Who will manage them, and what the toast calls that person. */
  manager: Person | null;
  /** Above the list. `error` is set when a manager is needed and missing. */
  intro: (error?: string) => ReactNode;
  /** The class that limits the list's height. */
  height: string;
  button: string;
}

/** The employees who have no manager, to tick and assign. */
export function AssignList({ manager, intro, height, button }: Props) {
  const list = useList();
  const query = useGet('/api/v1/team/unassigned', { params: { query: list.query }, query: STEADY });
  const selection = useSelection<Schemas['UnassignedEmployee']>();
  const { start, dialogs, isPending } = usePeopleAction();
  const [wasRefused, setRefused] = useState(false);
  const { people } = selection;
  const rows = query.data?.rows ?? [];
  const areAllTicked = rows.every(selection.has);

  function assign() {
    setRefused(!manager || people.length === 0);
    if (!manager || people.length === 0) return;
    start({
      people,
      send: (memberIds) => act({ action: 'assign', memberIds, managerId: manager.id }),
      success: `Successfully assigned ${people.length} employee(s) to ${manager.name}`,
      failure: 'Failed to assign employees',
      onDone: selection.clear,
    });
  }
  const footer = (
    <>
      {rows.length > 0 && (
        <Button
          variant="ghost"
          size="sm"
          className="mr-auto"
          onClick={areAllTicked ? selection.clear : () => selection.set(rows, true)}
        >
          {areAllTicked ? 'Deselect All' : 'Select All'}
        </Button>
      )}
      {wasRefused && people.length === 0 && (
        <p role="alert" className="text-sm font-medium text-bad">
          Please select at least one employee
        </p>
      )}
      <Button size="sm" busy={isPending} onClick={assign}>
        {button} ({people.length})
      </Button>
    </>
  );
  return (
    <>
      <List
        {...{ list, query }}
        label="Unassigned employees"
        columns={[]}
        failure="Failed to load unassigned employees"
        intro={intro(wasRefused && !manager ? 'Please select a manager' : undefined)}
        search="Search unassigned employees"
        footer={rows.length + people.length > 0 && footer}
        empty={{
          icon: UserCheck,
          title: 'No unassigned employees found',
          children:
            'Employees appear here when they are created or unlinked, until they have a manager.',
        }}
      >
        {() => (
          <ul
            aria-label="Unassigned employees"
            className={`grid gap-x-6 gap-y-3 overflow-y-auto border-t p-4 sm:grid-cols-2 lg:grid-cols-3 ${height}`}
          >
            {rows.map((row) => (
              <li key={row.id} className="min-w-0">
                <Checkbox
                  label={<span className="text-sm font-semibold">{row.name}</span>}
                  hint={[row.email, row.department].filter(Boolean).join(' · ')}
                  checked={selection.has(row)}
                  onChange={({ target }) => selection.set([row], target.checked)}
                />
              </li>
            ))}
          </ul>
        )}
      </List>
      <p className="mt-3 text-sm text-muted">
        Employees take on their manager’s auto-reset interval. They get 30 days’ notice of any
        reset. Certificates are kept.
      </p>
      {dialogs}
    </>
  );
}
