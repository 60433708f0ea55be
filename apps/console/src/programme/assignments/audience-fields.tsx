import { Button, Select } from '@cybershield/ui';
import { X } from 'lucide-react';
import { useState } from 'react';
import { Loaded } from '../../kit/api/loaded';
import { useGet } from '../../kit/api/queries';
import { STEADY } from '../../kit/dashboard/list';
import type { Person } from '../../kit/dashboard/selection';
import { Choices } from '../../kit/forms/choices';
import { SearchPicker } from '../../kit/forms/search-picker';
import { GroupSelect } from '../../people/groups/group-select';
import type { AssignmentForm } from './assignment';

const SHOWN = 5;
const AUDIENCES = [
  ['everyone', 'Everyone', 'Includes anyone who joins later.'],
  ['department', 'A department', 'Follows people as they move in and out of it.'],
  ['group', 'A group', 'Follows people as they join and leave it.'],
  ['people', 'Named people', 'Only those whom you choose.'],
] as const;

export function PeopleField({ form }: { form: AssignmentForm }) {
  const [search, setSearch] = useState('');
  const found = useGet('/api/v1/members', {
    params: { query: { search, pageSize: SHOWN } },
    query: STEADY,
  });
  const { people } = form.draft;
  function toggle({ id, name }: Person) {
    const others = people.filter((each) => each.id !== id);
    form.setValue(
      'people',
      others.length < people.length ? others : [...people, { id, name }],
      form.recheck,
    );
  }
  return (
    <div className="space-y-2">
      <SearchPicker
        label="People"
        hint="Search by name or email address."
        noun="people"
        none="Nobody was found."
        {...{ search, found }}
        onSearch={setSearch}
        describe={({ email, department }) =>
          [email ?? 'No email', department].filter(Boolean).join(' · ')
        }
        value={people.map(({ id }) => id)}
        onChange={toggle}
        error={form.formState.errors.people?.message}
      />
      <ul
        aria-label="People chosen"
        className="flex max-h-40 flex-wrap gap-1.5 overflow-y-auto empty:hidden"
      >
        {people.map((person) => (
          <li key={person.id}>
            <Button
              variant="secondary"
              size="sm"
              className="-outline-offset-2"
              aria-label={`Remove ${person.name}`}
              onClick={() => toggle(person)}
            >
              {person.name}
              <X />
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function DepartmentChoice({ form }: { form: AssignmentForm }) {
  return (
    <Loaded query={useGet('/api/v1/organisation')} failure="Failed to load departments">
      {({ departments }) => (
        <Select
          label="Department"
          hint={
            departments.length === 0 &&
            'Nobody has a department yet. Give people one under Manage Users.'
          }
          {...form.field('department')}
        >
          <option value="">Choose a department</option>
          {departments.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      )}
    </Loaded>
  );
}

export function AudienceFields({ form }: { form: AssignmentForm }) {
  const { audience } = form.draft;
  return (
    <>
      <Choices
        legend="Who it is for"
        options={AUDIENCES}
        value={audience}
        onChange={(chosen) => form.setValue('audience', chosen)}
      />
      {audience === 'department' && <DepartmentChoice form={form} />}
      {audience === 'group' && <GroupSelect {...form.field('groupId')} />}
      {audience === 'people' && <PeopleField form={form} />}
    </>
  );
}
