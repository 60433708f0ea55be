import { Card, Checkbox } from '@cybershield/ui';
import { TriangleAlert } from 'lucide-react';
import { countOf } from '../../kit/dashboard/count';
import { PersonCell } from '../../kit/dashboard/person';
import type { Column } from '../../kit/dashboard/table';
import type { Choices, Preview, StaffList } from './calls';
import { DownloadFaults } from './downloads';
import { Paged } from './paged';

type Conflict = Preview['conflicts'][number];

/** Each goes in the request's address, which proxies limit to about 8 kB. */
const MOST_CONFIRMED = 100;

const Person = ({ name, email, staffNumber }: Conflict['row']) => (
  <div className="min-w-0">
    <PersonCell name={name || 'No name'} email={email} />
    {staffNumber && <p className="text-muted">Staff number {staffNumber}</p>}
  </div>
);

interface Props {
  list: StaffList;
  choices: Choices;
  preview: Preview;
  onChange: (changes: Choices) => void;
}

/** Rows that would take over a member's record, until the admin says that it is the same person. */
export function Conflicts({ list, choices, preview: { conflicts, counts }, onChange }: Props) {
  if (conflicts.length === 0) return null;
  const confirmed = choices.samePerson ?? [];
  const isFull = confirmed.length >= MOST_CONFIRMED;

  function confirmation({ line, member }: Conflict) {
    const pair = `${line}:${member.id}`;
    const others = confirmed.filter((each) => each !== pair);
    return (
      <Checkbox
        label="Same person"
        aria-label={`Same person: line ${line} is ${member.name}`}
        className="whitespace-nowrap"
        checked={confirmed.includes(pair)}
        disabled={isFull && !confirmed.includes(pair)}
        onChange={({ target }) =>
          onChange({ samePerson: target.checked ? [...others, pair] : others })
        }
      />
    );
  }
  const columns: Column<Conflict>[] = [
    { header: 'In the list', cell: ({ row }) => <Person {...row} /> },
    { header: 'Line', cell: ({ line }) => line },
    { header: 'Member here', cell: ({ member }) => <Person {...member} /> },
    { header: 'Confirm', cell: confirmation },
  ];
  const count = counts.heldBack + conflicts.filter(({ isConfirmed }) => isConfirmed).length;
  return (
    <Card
      title={
        <span className="flex items-center gap-2">
          <TriangleAlert className="size-5 text-warn" />
          {countOf(count, 'row')} may be someone else
        </span>
      }
      description="A row is held back when it has a member’s staff number or address under another name. Confirm it only if they are the same person, as after a marriage: it takes over that member’s results and certificates. Otherwise correct your list."
      actions={
        counts.heldBack > 0 &&
        counts.heldBack === counts.fault && <DownloadFaults {...{ list, choices }} />
      }
    >
      <Paged
        {...{ columns, count }}
        label="Held-back rows"
        rows={conflicts.map((conflict) => ({ ...conflict, id: conflict.line }))}
      />
      {isFull && (
        <p role="status" className="mt-2 text-sm text-muted">
          You can confirm {MOST_CONFIRMED} at a time. Import these, then choose the list again.
        </p>
      )}
    </Card>
  );
}
