import type { CourseProgress } from '@cybershield/core';
import { useSite } from '@cybershield/site';
import { Card, Loading, Meter } from '@cybershield/ui';
import type { ReactNode } from 'react';

interface Props {
  progress: CourseProgress[] | undefined;
  isLoading: boolean;
  /** Buttons, beneath the figures. */
  children?: ReactNode;
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

function Figures({ progress }: { progress: CourseProgress[] }) {
  const { courses } = useSite();
  const shares = progress.map(({ status, completedModules, totalModules }) =>
    status === 'completed' ? 100 : (completedModules * 100) / totalModules,
  );
  const percent = Math.floor(sum(shares) / courses.length);
  const done = sum(progress.map(({ completedModules }) => completedModules));
  const total = sum(courses.map(({ modules }) => modules.length));
  return (
    <div>
      <p className="flex flex-wrap items-baseline gap-x-3 text-sm text-muted">
        <span className="text-4xl font-semibold tracking-tight text-ink">{percent}%</span>
        average across courses
      </p>
      <Meter
        label="Average across courses"
        value={percent}
        tone={percent === 100 ? 'success' : undefined}
        className="mt-4"
      />
      <p className="mt-3 text-sm text-muted">
        {done} of {total} modules completed
      </p>
    </div>
  );
}

export function LearningProgress({ progress, isLoading, children }: Props) {
  const absent = isLoading ? <Loading /> : <p className="text-muted">Not available just now.</p>;
  return (
    <Card title="Learning Progress" actions={children} className="flex flex-col justify-between">
      {progress ? <Figures progress={progress} /> : absent}
    </Card>
  );
}
