import { Badge, Meter } from '@cybershield/ui';
import { Filter } from '../../kit/dashboard/filters';
import type { ListState } from '../../kit/dashboard/use-list';
import type { Member } from './member';

export const PROGRESS_LABELS = {
  'not-started': 'Not Started',
  'in-progress': 'In Progress',
  completed: 'Complete',
} as const;

const TONES = { 'not-started': 'warning', 'in-progress': 'info', completed: 'success' } as const;

export const ProgressBadge = ({
  progress,
  trains = true,
}: Pick<MemberProgress, 'progress' | 'trains'>) =>
  trains ? (
    <Badge tone={TONES[progress]}>{PROGRESS_LABELS[progress]}</Badge>
  ) : (
    <Badge>No training</Badge>
  );

export const ProgressFilter = ({ list, name = 'progress' }: { list: ListState; name?: string }) => (
  <Filter
    list={list}
    name={name}
    label="Filter by progress"
    all="Any progress"
    options={Object.entries(PROGRESS_LABELS)}
  />
);

type MemberProgress = Pick<
  Member,
  'name' | 'percent' | 'completedModules' | 'totalModules' | 'progress'
> & { trains?: boolean };

export function ModulesDone({
  name,
  percent,
  completedModules,
  totalModules,
  progress,
  trains = true,
}: MemberProgress) {
  if (!trains) return <span className="text-muted">No training or seat</span>;
  const count = `${completedModules} of ${totalModules}`;
  return (
    <div className="w-full min-w-28 md:max-w-44">
      <p className="mb-1 flex justify-between gap-3 whitespace-nowrap tabular-nums">
        <span className="font-medium">{percent}%</span>
        <span className="text-muted">{count}</span>
      </p>
      <Meter
        label={`Modules done by ${name}`}
        value={percent}
        valueText={count}
        tone={progress === 'completed' ? 'success' : undefined}
        className="h-1.5!"
      />
    </div>
  );
}
