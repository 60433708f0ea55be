import { Card } from '@cybershield/ui';
import { TriangleAlert } from 'lucide-react';
import { countOf } from '../../kit/dashboard/count';
import type { Column } from '../../kit/dashboard/table';
import type { Choices, Preview, StaffList } from './calls';
import { DownloadFaults } from './downloads';
import { Paged } from './paged';

export const LineMessage = ({ line, message }: Preview['problems'][number]) => (
  <p className="min-w-0 gap-4 wrap-anywhere sm:flex">
    <strong className="block min-w-20 shrink-0 font-semibold">
      {line > 0 ? `Line ${line}` : 'The list'}
    </strong>{' '}
    {message}
  </p>
);

const COLUMNS: Column<{ id: number; message: string }>[] = [
  {
    header: 'Line and cause',
    cell: ({ id, message }) => <LineMessage line={id} message={message} />,
  },
];

interface Props {
  list: StaffList;
  choices: Choices;
  preview: Preview;
}

export function Faults({ preview: { problems, conflicts, counts }, ...asked }: Props) {
  const count = counts.fault - counts.heldBack;
  if (count === 0) return null;
  // Those have a card of their own.
  const heldBack = new Set(conflicts.flatMap(({ line, isConfirmed }) => (isConfirmed ? [] : line)));
  const rows = problems.flatMap(({ line, message }) =>
    line > 0 && !heldBack.has(line) ? { id: line, message } : [],
  );
  return (
    <Card
      title={
        <span className="flex items-center gap-2">
          <TriangleAlert className="size-5 text-warn" />
          {countOf(count, 'faulty row')}
        </span>
      }
      description="Mend your list and choose it again, or import the rest now and these later."
      actions={<DownloadFaults {...asked} />}
    >
      <Paged label="Faulty rows" columns={COLUMNS} rows={rows} count={count} />
    </Card>
  );
}

/** All the rows that cannot be imported as they are. */
export function countFaults({ fault, heldBack }: Preview['counts']): string {
  const kinds = Object.entries({ 'faulty row': fault - heldBack, 'held-back row': heldBack });
  return kinds.flatMap(([kind, count]) => (count > 0 ? countOf(count, kind) : [])).join(' and ');
}
