import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Selection } from './selection';
import type { ListState } from './use-list';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** The route's sort key, if it can be sorted by. */
  sort?: string;
  /** Left out on a small screen. */
  isMinor?: boolean;
}

export interface TableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  rows: Row[];
  /** The first is the row's heading. On a phone the others stack beneath it, with their headers. */
  columns: Column<Row>[];
  list?: ListState;
  selection?: Selection<Row>;
  /** A menu or a button at the end of the row. */
  actions?: (row: Row) => ReactNode;
}

const TICK = 'block size-5 cursor-pointer accent-mark md:size-4.5';

const shownFrom = ({ isMinor }: { isMinor?: boolean }) => (isMinor ? 'max-lg:hidden!' : '');

/**
 * Lets a cell with a very long word break it, so that the table still fits. Were every cell allowed
 * to, a crowded table would narrow its columns by breaking ordinary words.
 */
function breakLongWords(cell: HTMLElement | null) {
  if (!cell) return;
  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
  let isLong = false;
  while (!isLong && texts.nextNode()) isLong = /\S{20}/.test(texts.currentNode.nodeValue ?? '');
  cell.toggleAttribute('data-long', isLong);
}
const BREAKS = 'data-long:wrap-anywhere md:data-long:min-w-28';

function Heading<Row>({
  column,
  list,
  isFirst,
}: {
  column: Column<Row>;
  list?: ListState;
  isFirst: boolean;
}) {
  const { header, sort } = column;
  const shown = shownFrom(column);
  if (!sort || !list)
    return (
      <th scope="col" className={`px-3 py-2.5 font-medium first:pl-4 max-md:hidden ${shown}`}>
        {header}
      </th>
    );
  const isSorted = list.values.sort ? list.values.sort === sort : isFirst;
  const isDown = isSorted && list.values.order === 'desc';
  const Icon = isSorted ? (isDown ? ArrowDown : ArrowUp) : ChevronsUpDown;
  return (
    <th
      scope="col"
      aria-sort={isSorted ? (isDown ? 'descending' : 'ascending') : undefined}
      className={`font-medium md:px-3 md:py-2 md:first:pl-4 ${shown}`}
    >
      <button
        type="button"
        className="flex min-h-6 items-center gap-1 rounded whitespace-nowrap hover:text-ink"
        onClick={() => list.change({ sort, order: isSorted && !isDown ? 'desc' : 'asc' })}
      >
        {header}
        <Icon className="size-3.5" />
      </button>
    </th>
  );
}

export function Table<Row extends { id: string | number }>(props: TableProps<Row>) {
  const { label, rows, columns, list, selection, actions } = props;
  const [lead, ...rest] = columns;
  const hasControls = selection !== undefined || columns.some(({ sort }) => sort && list);
  return (
    <table aria-label={label} className="w-full text-left text-sm max-md:block">
      <thead className={`bg-quiet text-muted ${hasControls ? 'max-md:block' : 'max-md:hidden'}`}>
        <tr className="flex-wrap items-center gap-x-3 gap-y-1 border-t max-md:flex max-md:px-4 max-md:py-2">
          {selection && (
            <td className="md:w-px md:pl-4">
              <input
                type="checkbox"
                aria-label="Select all on this page"
                className={TICK}
                checked={rows.every(selection.has)}
                ref={(box) => {
                  if (box)
                    box.indeterminate = rows.some(selection.has) && !rows.every(selection.has);
                }}
                onChange={({ target }) => selection.set(rows, target.checked)}
              />
            </td>
          )}
          {columns.map((column) => (
            <Heading key={column.header} column={column} list={list} isFirst={column === lead} />
          ))}
          {actions && <td className="w-px max-md:hidden" />}
        </tr>
      </thead>
      <tbody className="max-md:block">
        {rows.map((row) => (
          <tr
            key={row.id}
            className="flex-wrap items-center gap-x-3 gap-y-1.5 border-t has-checked:bg-wash max-md:flex max-md:px-4 max-md:py-3"
          >
            {selection && (
              <td className="md:pl-4">
                <input
                  type="checkbox"
                  aria-label={`Select ${selection.nameOf(row)}`}
                  className={TICK}
                  checked={selection.has(row)}
                  onChange={({ target }) => selection.set([row], target.checked)}
                />
              </td>
            )}
            <th
              scope="row"
              ref={(cell) => breakLongWords(cell)}
              className={`${BREAKS} min-w-0 flex-1 font-normal md:px-3 md:py-2.5 md:first:pl-4`}
            >
              {lead?.cell(row)}
            </th>
            {rest.map(({ header, cell, isMinor }) => (
              <td
                key={header}
                ref={(cell) => breakLongWords(cell)}
                data-label={header}
                className={`${shownFrom({ isMinor })} ${BREAKS} order-1 basis-full items-center gap-3 max-md:flex max-md:min-w-0 max-md:before:w-24 max-md:before:shrink-0 max-md:before:text-muted max-md:before:content-[attr(data-label)] md:px-3 md:py-2.5`}
              >
                {cell(row)}
              </td>
            ))}
            {actions && <td className="whitespace-nowrap md:pr-3 md:text-right">{actions(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
