import { seesEveryone } from '@cybershield/core';
import { useGet } from '../../kit/api/queries';
import { Filter } from '../../kit/dashboard/filters';
import type { ListState } from '../../kit/dashboard/use-list';
import { useSession } from '../../session/guard';
import { useGroups } from './group';

/** It appears once there is a group to choose. */
export function GroupFilter({ list }: { list: ListState }) {
  const { data } = useGroups();
  const options = data?.groups.map(({ id, name }) => [id, name] as const) ?? [];
  const { groupId } = list.values;
  if (groupId && !options.some(([id]) => id === groupId)) {
    options.push([groupId, data ? 'An unknown group' : 'One group']);
  }
  if (options.length === 0) return null;
  return <Filter {...{ list, options }} name="groupId" label="Filter by group" all="All groups" />;
}

/** It appears once anyone has such a label. A manager is not given the organisation's. */
export function LabelFilter({ list, name }: { list: ListState; name: 'department' | 'location' }) {
  const enabled = seesEveryone(useSession().role);
  const inUse =
    useGet('/api/v1/organisation/labels', {
      params: { query: { field: name } },
      query: { enabled },
    }).data?.labels ?? [];
  const options = [...new Set(inUse.concat(list.values[name] ?? []))].map(
    (each) => [each, each] as const,
  );
  if (options.length === 0) return null;
  return <Filter {...{ list, name, options }} label={`Filter by ${name}`} all={`All ${name}s`} />;
}
