import { percentOf } from '@cybershield/core';
import { Card } from '@cybershield/ui';
import { Link } from 'react-router';
import { formatNumber } from '../../kit/dashboard/count';
import { AssignmentFilter, CourseFilter } from './scope-filters';
import { StatusLabel } from './status-bar';
import { completedIn, peopleLink, STATUSES, type Counts } from './statuses';
import { useReport } from './use-report';

function headline(counts: Counts): string {
  if (counts.assigned === 0 && counts.away > 0) return 'Everyone with this training is away';
  if (counts.assigned === 0) return 'Nobody has this training assigned';
  const overdue = counts.overdue > 0 ? formatNumber(counts.overdue) : 'none';
  return `${completedIn(counts)}, ${overdue} overdue`;
}

export function Totals({ counts }: { counts: Counts }) {
  const { list, isTeam } = useReport();
  const isAnyoneAway = counts.away > 0;
  return (
    <Card
      title={headline(counts)}
      description={`Someone with two assignments is counted twice.${isAnyoneAway ? ' People who are away are counted apart until they finish.' : ''}`}
      className="[&>div>div]:max-w-full"
      actions={
        <>
          <CourseFilter list={list} />
          {!isTeam && <AssignmentFilter list={list} />}
        </>
      }
    >
      <ul
        aria-label="Totals"
        className={`grid grid-cols-2 gap-2 sm:grid-cols-3 ${isAnyoneAway ? 'xl:grid-cols-6' : 'max-lg:*:first:col-span-2 lg:grid-cols-5'}`}
      >
        {STATUSES.filter(({ value }) => value !== 'away' || isAnyoneAway).map((status) => (
          <li key={status.value}>
            <Link
              to={peopleLink({ ...list.values, status: status.value })}
              className="flex h-full flex-col justify-between gap-1 rounded-xl border p-3 text-sm text-muted hover:border-accent"
            >
              <StatusLabel status={status} />
              <span>
                <span className="mr-1 text-2xl font-semibold tracking-tight text-ink tabular-nums">
                  {formatNumber(counts[status.field])}
                </span>{' '}
                {counts.assigned > 0 &&
                  status.value !== 'away' &&
                  `${percentOf(counts[status.field], counts.assigned)}%`}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
