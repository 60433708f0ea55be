import { Card, Checkbox } from '@cybershield/ui';
import { countPeople } from '../../kit/dashboard/count';
import { PersonCell } from '../../kit/dashboard/person';
import type { Column } from '../../kit/dashboard/table';
import type { Preview } from './calls';
import { Paged } from './paged';

const COLUMNS: Column<Preview['missing'][number]>[] = [
  { header: 'Name', cell: ({ name, email }) => <PersonCell name={name} email={email} /> },
];

interface Props {
  preview: Preview;
  deactivates: boolean;
  onChange: (deactivates: boolean) => void;
}

export function Missing({ preview: { missing, counts }, deactivates, onChange }: Props) {
  if (counts.missing === 0) return null;
  return (
    <Card
      title={`${countPeople(counts.missing)} missing from this list`}
      description="They are members here, and the list leaves them out or marks them as leavers. They stay as they are unless you choose otherwise."
    >
      <Paged label="Missing people" columns={COLUMNS} rows={missing} count={counts.missing} />
      <Checkbox
        className="mt-5"
        label={`Deactivate ${countPeople(counts.missing)} missing from this list`}
        hint="Only if it is your whole staff list. Their access ends and their seats are freed. Their records are kept."
        checked={deactivates}
        onChange={({ target }) => onChange(target.checked)}
      />
    </Card>
  );
}
