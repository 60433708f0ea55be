import { Button, Card, EmptyState } from '@cybershield/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { SearchX, type LucideIcon } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { SearchField } from './filters';
import { Pager, type PageOf } from './pager';
import { SelectionBar } from './selection-bar';
import { Table, type TableProps } from './table';
import type { ListState } from './use-list';

/** Give this to `useGet` for a list, so that its rows stay while the next ones load. */
export const STEADY = { placeholderData: keepPreviousData };

interface ListProps<Row> extends Omit<TableProps<Row>, 'rows'> {
  list: ListState;
  query: ComponentProps<typeof Loaded<PageOf<Row>>>['query'];
  /** What could not be done, such as "Failed to load users". */
  failure: string;
  /** A line, or a field, above the search box. */
  intro?: ReactNode;
  /** A row of buttons that is always there, beneath the list. */
  footer?: ReactNode;
  /** The search box's label. */
  search?: string;
  /** `Filter`s and buttons, beside the search box. */
  tools?: ReactNode;
  /** Buttons for the ticked rows. */
  bulk?: ReactNode;
  /** Reads every row that matches, so that all can be ticked at once. */
  readMatching?: () => Promise<Row[]>;
  /** When there is nothing at all. It says what to do next. */
  empty: { icon: LucideIcon; title: string; children?: ReactNode; actions?: ReactNode };
  /** The title when a search or filter finds nothing. */
  noMatch?: string;
  /** Draws the rows some other way than as a table. */
  children?: (rows: Row[]) => ReactNode;
}

/** A list that the server searches, filters, sorts and pages, with all of its states. */
export function List<Row extends { id: string | number }>(props: ListProps<Row>) {
  const { list, query, selection, search, tools, empty } = props;
  const ticked = selection?.people.length ?? 0;
  const barId = useId();
  const nothing = list.isNarrowed ? (
    <EmptyState
      icon={SearchX}
      title={props.noMatch ?? empty.title}
      actions={
        <Button variant="secondary" size="sm" onClick={list.clear}>
          Clear filters
        </Button>
      }
    >
      Try adjusting your search or filter criteria
    </EmptyState>
  ) : (
    <EmptyState {...empty} />
  );
  return (
    <Card
      flush
      className="overflow-visible! [&_tbody_:is(a,button,input)]:scroll-mb-20 [&>[role=alert]]:m-4"
    >
      {props.intro && <div className="px-4 pt-4">{props.intro}</div>}
      <div className="flex flex-wrap items-center gap-2 p-4 empty:hidden">
        {search && <SearchField list={list} label={search} />}
        {tools}
      </div>
      {props.bulk && ticked > 0 && (
        <button
          type="button"
          className="link text-sm not-focus:sr-only focus:mx-4 focus:mb-3"
          onClick={() => document.getElementById(barId)?.focus()}
        >
          Skip past the table
        </button>
      )}
      <Loaded query={query} failure={props.failure}>
        {(page) =>
          page.total === 0 ? (
            <div role="status">{nothing}</div>
          ) : (
            <>
              {props.children?.(page.rows) ?? <Table {...props} rows={page.rows} />}
              <Pager of={page} onChange={(number) => list.change({ page: String(number) })} />
            </>
          )
        }
      </Loaded>
      {props.footer && (
        <div className="flex flex-wrap items-center justify-end gap-2 border-t px-4 py-3">
          {props.footer}
        </div>
      )}
      {props.bulk && selection && (
        <SelectionBar
          id={barId}
          selection={selection}
          page={query.data}
          readMatching={props.readMatching}
        >
          {props.bulk}
        </SelectionBar>
      )}
    </Card>
  );
}
