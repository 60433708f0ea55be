import { Button } from '@cybershield/ui';
import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { api } from '../../kit/api/client';
import { Filter } from '../../kit/dashboard/filters';
import { MOST_SELECTED } from '../../kit/dashboard/selection';
import type { ListState } from '../../kit/dashboard/use-list';
import { GroupFilter, LabelFilter } from '../groups/filters';
import type { Member } from './member';

const PAGE = 100;
const YES_OR_NO = ['true', 'false'] as const;

/** The filters that every list of members has. Add them to `useList`'s. */
export const PEOPLE_FILTERS = {
  ...({ department: 'any', location: 'any', groupId: 'any' } as const),
  ...{ presence: ['at-work', 'away', 'yet-to-start'] as const, hasEmail: YES_OR_NO },
};

const PRESENCE = [
  ['at-work', 'At work'],
  ['away', 'Away'],
  ['yet-to-start', 'Yet to start'],
] as const;
const EMAIL = [
  ['false', 'No email'],
  ['true', 'Has an email'],
] as const;

/** Goes last among a list's tools. It opens by itself, so that no filter in use is out of sight. */
export function PeopleFilters({ list }: { list: ListState }) {
  const isInUse = Object.keys(PEOPLE_FILTERS).some((name) => list.values[name]);
  const [isOpen, setOpen] = useState(isInUse);
  if (isInUse && !isOpen) setOpen(true);
  return (
    <>
      {!isInUse && (
        <Button
          variant="ghost"
          size="sm"
          aria-expanded={isOpen}

          onClick={() => setOpen(!isOpen)}
        >
          <SlidersHorizontal />
          More filters
        </Button>
      )}
      {isOpen && (
        <div className="flex basis-full flex-wrap gap-2">
          <LabelFilter list={list} name="department" />
          <LabelFilter list={list} name="location" />
          <GroupFilter list={list} />
          <Filter
            list={list}
            name="presence"
            label="Filter by absence"
            all="Away or not"
            options={PRESENCE}
          />
          <Filter
            list={list}
            name="hasEmail"
            label="Filter by email"
            all="Email or not"
            options={EMAIL}
          />
        </div>
      )}
    </>
  );
}

/** Everyone whom a list's query matches, in order of name. Paging by id skips nobody if the list changes. */
export async function readMatching(
  path: '/api/v1/members' | '/api/v1/team/members',
  filters: object,
) {
  const people: Member[] = [];
  while (people.length < MOST_SELECTED) {
    const query = {
      ...filters,
      sort: 'id',
      order: 'asc',
      page: 1,
      pageSize: PAGE,
      after: people.at(-1)?.id,
    } as const;
    const { rows, total } = await api.get(path, { params: { query } });
    people.push(...rows);
    if (rows.length >= total) break;
  }
  return people.sort((a, b) => a.name.localeCompare(b.name, 'en-GB'));
}
