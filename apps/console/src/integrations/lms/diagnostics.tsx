import type { ReactNode } from 'react';
import { Filter } from '../../kit/dashboard/filters';
import { RefreshButton } from '../../kit/dashboard/refresh-button';
import { useList, type ListState } from '../../kit/dashboard/use-list';

export const useDiagnostics = () => useList({ filters: { show: ['problems'] } });

export const Tools = ({ list }: { list: ListState }) => (
  <>
    <Filter
      list={list}
      name="show"
      label="Filter by outcome"
      all="All outcomes"
      options={[['problems', 'Problems only']]}
    />
    <RefreshButton />
  </>
);

interface EntryProps {
  badge: ReactNode;
  title: ReactNode;
  /** When it was, and what else identifies it. */
  aside: ReactNode;
  children: ReactNode;
}

/** One launch or grade. A table's cell would be too narrow for a problem and its fix. */
export function Entry({ badge, title, aside, children }: EntryProps) {
  return (
    <li className="grid gap-x-4 gap-y-1.5 border-t px-4 py-3 text-sm md:grid-cols-[6.5rem_minmax(0,1fr)_auto]">
      <div>{badge}</div>
      <div className="min-w-0 space-y-1 wrap-anywhere">
        <div className="font-semibold">{title}</div>
        {children}
      </div>
      <div className="text-muted md:text-right">{aside}</div>
    </li>
  );
}
