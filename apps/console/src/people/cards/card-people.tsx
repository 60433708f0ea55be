import type { Schemas } from '../../kit/api/types';
import { formatDate } from '../../kit/dashboard/dates';
import { FirstFew } from '../../kit/dashboard/first-few';
import { PersonCell } from '../../kit/dashboard/person';
import { Table, type Column } from '../../kit/dashboard/table';
import { memberPath } from '../members/member';

type Person = Schemas['CardPreview']['people'][number];

function presentCard({ issuedAt, lastUsedAt }: Person): string {
  if (lastUsedAt) return `Last used ${formatDate(lastUsedAt)}`;
  return issuedAt ? `Printed ${formatDate(issuedAt)}, never used` : 'None';
}

const COLUMNS: Column<Person>[] = [
  {
    header: 'Name',
    cell: (person) => <PersonCell name={person.name} email={null} to={memberPath(person)} />,
  },
  { header: 'Staff number', cell: ({ staffNumber }) => staffNumber ?? '–' },
  { header: 'Department', cell: ({ department }) => department ?? '–' },
  { header: 'Present card', cell: presentCard },
];

export const CardPeople = ({ people }: { people: Person[] }) => (
  <div className="*:[button]:m-4">
    <FirstFew of={people} most={20}>
      {(rows) => <Table label="People on the sheet" rows={rows} columns={COLUMNS} />}
    </FirstFew>
  </div>
);
