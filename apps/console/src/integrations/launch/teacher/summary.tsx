import type { Schemas } from '../../../kit/api/types';
import { formatNumber } from '../../../kit/dashboard/count';
import { StatCard } from '../../../kit/dashboard/stat-card';
import { PROGRESS_LABELS } from '../../../people/members/progress';

/** The whole class, whatever the list beneath is narrowed to. */
export function ClassSummary({ counts }: Pick<Schemas['LtiClass'], 'counts'>) {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  if (total === 0) return null;
  return (
    <ul aria-label="Summary" className="mb-4 grid grid-cols-2 gap-3 sm:grid-cols-4">
      <StatCard label="Learners" value={formatNumber(total)} />
      {Object.entries(PROGRESS_LABELS).map(([status, label]) => (
        <StatCard
          key={status}
          label={label}
          value={formatNumber(counts[status as keyof typeof counts])}
        />
      ))}
    </ul>
  );
}
