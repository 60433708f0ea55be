import { Card, Tabs } from '@cybershield/ui';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../kit/dashboard/count';
import { formatDate } from '../../kit/dashboard/dates';
import { PersonCell } from '../../kit/dashboard/person';
import type { Column } from '../../kit/dashboard/table';
import { NONE } from '../members/format';
import type { Preview } from './calls';
import { Paged } from './paged';

type Row = Preview['rows'][number] & { id: number };

const ACTIONS = [
  ['add', 'To add'],
  ['change', 'To change'],
  ['skip', 'Skipped'],
  ['none', 'Unchanged'],
] as const;

const CHANGES: Partial<Record<Row['changes'][number], string>> = {
  name: 'name',
  email: 'email address',
  role: 'role',
  department: 'department',
  staffNumber: 'staff number',
  managerId: 'manager',
  jobTitle: 'job title',
  location: 'location',
  startsOn: 'start date',
  endsOn: 'end date',
  language: 'language',
};

function remarkOn({ action, changes, note, isAway, startsOn, endsOn, groups }: Row): string {
  const fields = changes.flatMap((field) => CHANGES[field] ?? []);
  const startsLater = startsOn && Date.parse(startsOn) > Date.now();
  const facts = [
    fields.length > 0 && `New ${fields.join(', ')}.`,
    isAway ? 'Away.' : changes.includes('isAway') && 'Back at work.',
    startsLater && `Starts on ${formatDate(startsOn)}.`,
    endsOn && `Ends on ${formatDate(endsOn)}.`,
    groups?.join[0] && `Joins ${groups.join.join(', ')}.`,
    groups?.leave[0] && `Leaves ${groups.leave.join(', ')}.`,
  ];
  return [...(action === 'skip' ? [] : facts), note].filter(Boolean).join(' ');
}

const withDetail = (main: ReactNode, detail: string | null) => (
  <div>
    {main}
    {detail && <p className="text-muted">{detail}</p>}
  </div>
);

const COLUMNS: Column<Row>[] = [
  {
    header: 'Name',
    cell: (row) => <PersonCell name={`${row.firstName} ${row.lastName}`} email={row.email} />,
  },
  { header: 'Line', cell: ({ line }) => line, isMinor: true },
  {
    header: 'Role',
    cell: ({ role, jobTitle }) => withDetail(<span className="capitalize">{role}</span>, jobTitle),
  },
  {
    header: 'Department',
    cell: ({ department, location }) => withDetail(department ?? NONE, location),
  },
  { header: 'Staff number', cell: ({ staffNumber }) => staffNumber ?? NONE, isMinor: true },
  { header: 'Manager', cell: ({ manager }) => manager ?? NONE },
];
const REMARK: Column<Row> = {
  header: 'Note',
  cell: (row) => <p className="md:max-w-56">{remarkOn(row) || NONE}</p>,
};

/** Each person as the import would leave them, by what it would do. */
export function Outcomes({ preview: { rows, counts } }: { preview: Preview }) {
  const [chosen, choose] = useState<Row['action']>();
  const present = ACTIONS.map(([action]) => action).filter((action) => counts[action] > 0);
  const value = present.find((action) => action === chosen) ?? present[0];
  if (!value) return null;
  const tabs = ACTIONS.map(([action, label]) => {
    const theirs = rows.flatMap((row) => (row.action === action ? { ...row, id: row.line } : []));
    const columns = theirs.some(remarkOn) ? [...COLUMNS, REMARK] : COLUMNS;
    return {
      value: action,
      label: `${label} (${formatNumber(counts[action])})`,
      disabled: counts[action] === 0,
      content: <Paged {...{ label, columns }} rows={theirs} count={counts[action]} />,
    };
  });
  return (
    <Card title="What will happen">
      <Tabs label="People in the list" tabs={tabs} value={value} onChange={choose} />
    </Card>
  );
}
