import { Card } from '@cybershield/ui';
import { ChevronRight, CircleCheck, TriangleAlert, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router';
import { Loaded } from '../kit/api/loaded';
import { useGet } from '../kit/api/queries';
import { countOf } from '../kit/dashboard/count';
import { peopleLink } from '../programme/reports/statuses';
import { useReport } from '../programme/reports/use-report';
import { useSimulation } from '../session/simulation';
import { useMayChange } from '../session/may-change';

interface Item {
  icon: LucideIcon;
  title: string;
  text: string;
  to: string;
  isUrgent?: boolean;
}

/** A question for the server, and what its answer asks of the reader, if anything. */
export interface Check {
  query: { isLoading: boolean; isFetching: boolean; error: unknown; refetch: () => unknown };
  item: Item | false;
}

export function useOverdueCheck(): Check {
  const query = useGet('/api/v1/reports/breakdown', {
    params: { query: { ...useReport().team, by: 'department' } },
    query: { enabled: !useSimulation() },
  });
  const mayChange = useMayChange();
  const overdue = query.data?.totals.overdue ?? 0;
  return {
    query,
    item: overdue > 0 && {
      icon: TriangleAlert,
      title: countOf(overdue, 'overdue assignment'),
      text: mayChange ? 'See who is behind, and remind them.' : 'See who is behind.',
      to: peopleLink({ status: 'overdue' }),
      isUrgent: true,
    },
  };
}

const Row = ({ icon: Icon, title, text, to, isUrgent }: Item) => (
  <li className="relative flex items-center gap-3 border-t px-5 py-3 text-sm has-[a:hover]:bg-quiet sm:px-6">
    <Icon className={`size-4.5 ${isUrgent ? 'text-bad' : 'text-muted'}`} />
    <div className="min-w-0 flex-1">
      <Link to={to} className="rounded font-semibold after:absolute after:inset-0">
        {title}
      </Link>
      <p className="text-muted">{text}</p>
    </div>
    <ChevronRight className="size-4 text-muted" />
  </li>
);

/** It says that all is well only once every check has been answered. */
export function NeedsAttention({ checks }: { checks: Check[] }) {
  const queries = checks.map(({ query }) => query);
  const error = queries.find((query) => query.error)?.error ?? null;
  const items = checks.flatMap(({ item }) => item || []);
  const all = {
    data: queries.some(({ isLoading }) => isLoading) || (error && !items[0]) ? undefined : items,
    error,
    isFetching: queries.some(({ isFetching }) => isFetching),
    refetch: () => queries.forEach((query) => query.error && query.refetch()),
  };
  return (
    <div className="mb-6">
      <Loaded query={all} failure="Failed to check what needs attention">
        {(items) => (
          <Card flush title="Needs attention">
            {items.length === 0 ? (
              <p className="flex items-center gap-3 border-t px-5 py-4 text-sm text-muted sm:px-6">
                <CircleCheck className="size-4.5 text-good" />
                Nothing needs your attention.
              </p>
            ) : (
              <ul aria-label="Needs attention">
                {items.map((item) => (
                  <Row key={item.title} {...item} />
                ))}
              </ul>
            )}
          </Card>
        )}
      </Loaded>
    </div>
  );
}
