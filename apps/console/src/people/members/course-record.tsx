import { Badge, Button, Card } from '@cybershield/ui';
import { ChevronRight, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../kit/dashboard/count';
import { Table, type Column } from '../../kit/dashboard/table';
import { formatDate, formatTime } from '../../kit/dashboard/dates';
import { ProgressBadge } from './progress';
import { describeReset } from './course-resets';
import { formatDay, NONE } from './format';
import { type MemberRecord } from './member';

type Course = MemberRecord['courses'][number];
type Cycle = Course['cycles'][number];
type Module = Cycle['modules'][number];

const VIDEO = {
  watched: 'Watched the video',
  transcript: 'Read the transcript',
  unavailable: 'The video would not load',
};

function Attempts({ attempts }: Module) {
  if (attempts.length === 0) return NONE;
  return (
    <details>
      <summary className="link w-fit list-none rounded py-0.5 whitespace-nowrap [&::-webkit-details-marker]:hidden">
        {countOf(attempts.length, 'attempt')}
      </summary>
      <ol className="mt-1 space-y-1">
        {attempts.map(({ startedAt, finishedAt, score, passed }, index) => {
          const time = finishedAt ?? startedAt;
          return (
            <li key={index}>
              {score === null ? 'Not finished' : `${score}%, ${passed ? 'passed' : 'not passed'}`}
              <span className="block text-xs text-muted">{time && formatTime(time)}</span>
            </li>
          );
        })}
      </ol>
    </details>
  );
}

const MODULE_COLUMNS: Column<Module>[] = [
  {
    header: 'Module',
    cell: ({ title, video, via }) => (
      <>
        <p className="font-medium">{title}</p>
        {video && <p className="text-xs text-muted">{VIDEO[video]}</p>}
        {via === 'scorm' && <p className="text-xs text-muted">Passed in a SCORM package</p>}
        {via === 'card' && <p className="text-xs text-muted">Passed with a sign-in card</p>}
      </>
    ),
  },
  {
    header: 'Completed',
    cell: ({ completedAt, percent }) =>
      completedAt ? (
        <span className="flex items-center gap-1.5">
          <CircleCheck className="size-4 text-good" />
          {formatDay(completedAt)}
        </span>
      ) : (
        <span className="whitespace-nowrap text-muted">
          {percent > 0 ? `${percent}% done` : 'Not started'}
        </span>
      ),
  },
  { header: 'Best score', cell: ({ bestScore }) => (bestScore === null ? NONE : `${bestScore}%`) },
  { header: 'Attempts', cell: (module) => <Attempts {...module} /> },
];

function datesOf({ startedAt, completedAt, endedAt }: Cycle): string {
  return Object.entries({ Started: startedAt, Completed: completedAt, Reset: endedAt })
    .flatMap(([event, time]) => (time ? `${event} ${formatDate(time)}` : []))
    .join(' · ');
}

function CycleRecord({
  course,
  cycle,
  isOpen,
  children,
}: {
  course: Course;
  cycle: Cycle;
  isOpen: boolean;
  children: ReactNode;
}) {
  const rows = cycle.modules.map((module) => ({ ...module, id: module.moduleId }));
  return (
    <details
      open={isOpen}
      className="group/cycle border-t [&_table]:table-fixed [&_thead_th:first-child]:w-[42%]"
    >
      <summary className="flex list-none gap-2 px-4 py-3 text-sm -outline-offset-2 hover:bg-quiet [&::-webkit-details-marker]:hidden">
        <ChevronRight className="mt-0.5 size-4 text-muted group-open/cycle:rotate-90" />
        <span className="flex flex-1 flex-wrap justify-between gap-x-4">
          <span className="font-semibold">
            {children}: {cycle.completedModules} of {course.totalModules} modules
          </span>
          <span className="text-muted">{datesOf(cycle)}</span>
        </span>
      </summary>
      <Table label={`${course.title}, cycle ${cycle.cycle}`} rows={rows} columns={MODULE_COLUMNS} />
    </details>
  );
}

export function CourseRecord({
  course,
  onChangeReset,
}: {
  course: Course;
  onChangeReset?: () => void;
}) {
  const [current, ...earlier] = course.cycles;
  if (!current) return null;
  const progress = current.completedAt
    ? 'completed'
    : current.startedAt
      ? 'in-progress'
      : 'not-started';
  return (
    <Card flush>
      <div className="p-4">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h2 className="text-lg font-semibold tracking-tight">{course.title}</h2>
          <ProgressBadge progress={progress} />
          {earlier.length > 0 && <Badge>Cycle {current.cycle}</Badge>}
        </div>
        <div className="mt-1 flex items-center justify-between gap-3 text-sm text-muted">
          <p>Auto-reset: {describeReset(course.autoReset)}</p>
          {onChangeReset && (
            <Button
              variant="secondary"
              size="sm"
              aria-label={`Change auto-reset for ${course.title}`}
              onClick={onChangeReset}
            >
              Change
            </Button>
          )}
        </div>
      </div>
      <CycleRecord course={course} cycle={current} isOpen={progress !== 'not-started'}>
        Current cycle
      </CycleRecord>
      {earlier.map((cycle) => (
        <CycleRecord key={cycle.cycle} course={course} cycle={cycle} isOpen={false}>
          Earlier cycle {cycle.cycle}
        </CycleRecord>
      ))}
    </Card>
  );
}
