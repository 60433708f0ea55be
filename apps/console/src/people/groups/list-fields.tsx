import { useState } from 'react';
import { useGet } from '../../kit/api/queries';
import { countPeople } from '../../kit/dashboard/count';
import { STEADY } from '../../kit/dashboard/list';
import { SearchPicker } from '../../kit/forms/search-picker';
import { describeJob } from '../members/job';
import type { Member } from '../members/member';
import type { Group } from './group';
import type { GroupForm } from './use-group-form';

const SHOWN = 8;

/** With nothing typed it shows who is in the list. A search looks at everyone. */
export function ListFields({ form, group }: { form: GroupForm; group?: Group }) {
  const [search, setSearch] = useState('');
  const groupId = search.trim() || !group?.people ? undefined : group.id;
  const found = useGet('/api/v1/members', {
    params: { query: { search, groupId, pageSize: SHOWN } },
    query: STEADY,
  });
  const { joining, leaving } = form.draft;
  const wasIn = ({ groups }: Member) => groups.some(({ id }) => id === group?.id);
  const staying = found.data?.rows.filter((row) => wasIn(row) && !leaving.includes(row.id)) ?? [];

  function toggle(member: Member) {
    const field = wasIn(member) ? 'leaving' : 'joining';
    const ids = form.draft[field];
    form.setValue(
      field,
      ids.includes(member.id) ? ids.filter((id) => id !== member.id) : [...ids, member.id],
    );
  }
  return (
    <div className="space-y-2">
      <SearchPicker
        label="People"
        hint="Search for someone to add or remove. For many at once, select them in Manage Users."
        noun="people"
        none="Nobody was found."
        {...{ search, found }}
        onSearch={setSearch}
        describe={(member) => describeJob(member) || (member.email ?? member.staffNumber ?? '')}
        value={[...joining, ...staying.map(({ id }) => id)]}
        onChange={toggle}
      />
      <p role="status" className="text-sm font-semibold">
        {countPeople((group?.people ?? 0) + joining.length - leaving.length)} in this list.
      </p>
    </div>
  );
}
