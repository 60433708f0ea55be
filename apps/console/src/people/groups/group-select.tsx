import { Select } from '@cybershield/ui';
import type { ComponentProps } from 'react';
import { Link } from 'react-router';
import { Loaded } from '../../kit/api/loaded';
import { countPeople } from '../../kit/dashboard/count';
import { GROUPS_PAGE, useGroups } from './group';

interface Props extends Omit<ComponentProps<typeof Select>, 'label'> {
  /** Only a list takes people by hand. */
  listsOnly?: boolean;
}

export const GroupSelect = ({ listsOnly, ...props }: Props) => (
  <Loaded query={useGroups()} failure="Failed to load groups">
    {({ groups }) => {
      const offered = groups.filter(({ rule }) => !listsOnly || !rule);
      const hint = offered.length === 0 && (
        <>
          There is no {listsOnly ? 'list' : 'group'} yet.{' '}
          <Link to={GROUPS_PAGE} className="link">
            Create one under Groups
          </Link>
          .
        </>
      );
      return (
        <Select label="Group" hint={hint} {...props}>
          <option value="">Choose a group</option>
          {offered.map(({ id, name, people }) => (
            <option key={id} value={id}>
              {name} ({countPeople(people)})
            </option>
          ))}
        </Select>
      );
    }}
  </Loaded>
);
