import { Button } from '@cybershield/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment } from 'react';
import { formatNumber } from './count';

export interface PageOf<Row> {
  rows: Row[];
  total: number;
  page: number;
  pageSize: number;
  /** Set where the list was too long to count to its end. */
  hasMore?: boolean;
}

interface PagerProps {
  of: PageOf<unknown>;
  label?: string;
  onChange: (page: number) => void;
}

/** An unfinished count grows with each page, and would look exact unless it were rounded. */
const ROUNDED_TO = 10_000;
const over = (total: number) => `over ${formatNumber(total - (total % ROUNDED_TO) || total)}`;

const Gap = () => <span className="px-1 text-muted">…</span>;

/** The first page, the last if it is known, and the current one with its neighbours. */
export function Pager({ of, label = 'Pages', onChange }: PagerProps) {
  const { rows, total, page, pageSize, hasMore } = of;
  const last = Math.ceil(total / pageSize);
  const first = (page - 1) * pageSize + 1;
  const shown = [...new Set([1, page - 1, page, page + 1, hasMore ? page : last])].filter(
    (n) => n >= 1 && n <= last,
  );
  const step = (to: number, label: string, Icon: typeof ChevronLeft) => (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      disabled={to < 1 || to > last}
      onClick={() => onChange(to)}
    >
      <Icon />
    </Button>
  );
  return (
    <div className="flex min-h-13 flex-wrap items-center justify-between gap-2 border-t px-4 py-2 text-sm">
      <p role="status" className="text-muted tabular-nums">
        {formatNumber(first)} to {formatNumber(first + rows.length - 1)} of{' '}
        {hasMore ? over(total) : formatNumber(total)}
      </p>
      {last > 1 && (
        <nav aria-label={label} className="flex flex-wrap items-center">
          {step(page - 1, 'Previous page', ChevronLeft)}
          {shown.map((number, index) => (
            <Fragment key={number}>
              {number - (shown[index - 1] ?? 0) > 1 && <Gap />}
              <Button
                variant={number === page ? 'secondary' : 'ghost'}
                size="sm"
                aria-label={`Page ${number}`}
                aria-current={number === page ? 'page' : undefined}
                onClick={() => onChange(number)}
              >
                {number}
              </Button>
            </Fragment>
          ))}
          {hasMore && <Gap />}
          {step(page + 1, 'Next page', ChevronRight)}
        </nav>
      )}
    </div>
  );
}
