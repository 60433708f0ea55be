import { Button } from '@cybershield/ui';
import { useRef, type ReactNode } from 'react';
import { useAction } from '../api/queries';
import { formatNumber } from './count';
import type { PageOf } from './pager';
import { MOST_SELECTED, type Selection } from './selection';

interface SelectionBarProps<Row> {
  id: string;
  selection: Selection<Row>;
  /** The page on screen. */
  page?: PageOf<Row>;
  /** Reads every row that the search and filters match. */
  readMatching?: () => Promise<Row[]>;
  children: ReactNode;
}

/** It is there while nobody is ticked too, unseen, so that the first tick is announced. */
export function SelectionBar<Row>({
  id,
  selection,
  page,
  readMatching,
  children,
}: SelectionBarProps<Row>) {
  const status = useRef<HTMLParagraphElement>(null);
  const selectAll = useAction(
    async (read: () => Promise<Row[]>) => {
      selection.replace(await read());
      status.current?.focus();
    },
    { failure: 'Failed to select them all' },
  );
  const ticked = selection.people.length;
  const total = page?.total ?? 0;
  const isAll = ticked === total && page?.rows.every(selection.has);
  const offersAll = readMatching && total > (page?.rows.length ?? 0) && !isAll;
  return (
    <div
      className={
        ticked === 0
          ? 'sr-only'
          : 'sticky bottom-0 has-[[role=menu]]:z-40 flex flex-wrap items-center gap-1 rounded-b-2xl border-t bg-wash p-3 sm:gap-2 sm:px-4'
      }
    >
      <p id={id} ref={status} tabIndex={-1} role="status" className="rounded text-sm font-semibold">
        {ticked > 0 && `${formatNumber(ticked)} selected`}
      </p>
      {ticked > 0 && (
        <>
          {offersAll && total <= MOST_SELECTED && (
            <Button
              variant="ghost"
              size="sm"
              busy={selectAll.isPending}
              onClick={() => selectAll.mutate(readMatching)}
            >
              Select all {formatNumber(total)} that match
            </Button>
          )}
          {offersAll && total > MOST_SELECTED && (
            <p className="text-sm text-muted">
              To select all that match, filter to {formatNumber(MOST_SELECTED)} or fewer.
            </p>
          )}
          <div className="flex flex-wrap items-center gap-1 max-sm:ml-auto sm:gap-2">
            <Button variant="ghost" size="sm" onClick={selection.clear}>
              Deselect All
            </Button>
            {children}
          </div>
        </>
      )}
    </div>
  );
}
