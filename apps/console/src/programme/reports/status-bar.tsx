import { Link } from 'react-router';
import { formatNumber } from '../../kit/dashboard/count';
import { peopleLink, STATUSES, type Counts, type Filters, type Status } from './statuses';

interface Props {
  /** Whose figures they are, for screen readers. */
  name: string;
  counts: Counts;
  /** What picks out these people in the report. */
  filters: Filters;
}

/** A small count keeps room for its figure, so every segment can be read and pressed. */
export function StatusBar({ name, counts, filters }: Props) {
  return (
    <div className="flex flex-wrap gap-0.5">
      {STATUSES.filter(({ field }) => counts[field] > 0).map(
        ({ value, field, label, Icon, look }) => (
          <Link
            key={value}
            to={peopleLink({ ...filters, status: value })}
            title={label}
            aria-label={`${name}: ${formatNumber(counts[field])} ${label.toLowerCase()}`}
            style={{ flexGrow: counts[field] }}
            className={`flex h-7 min-w-fit basis-0 items-center justify-center gap-1 rounded border px-1 text-xs font-semibold tabular-nums hover:underline focus-visible:z-10 ${look}`}
          >
            <Icon className="size-3.5" />
            {formatNumber(counts[field])}
          </Link>
        ),
      )}
    </div>
  );
}

export const StatusLabel = ({ status: { label, Icon, look } }: { status: Status }) => (
  <span className="inline-flex items-center gap-1.5">
    <span className={`grid size-5 shrink-0 place-items-center rounded border ${look}`}>
      <Icon className="size-3.5" />
    </span>
    {label}
  </span>
);

export const StatusKey = ({ className }: { className: string }) => (
  <ul aria-label="Key" className={`flex flex-wrap gap-x-4 gap-y-2 text-sm text-muted ${className}`}>
    {STATUSES.map((status) => (
      <li key={status.value} className="flex">
        <StatusLabel status={status} />
      </li>
    ))}
  </ul>
);
