import { countOf, type CourseView, type Due, type Progress } from '@cybershield/core';
import { useSite } from '@cybershield/site';
import { ButtonLink, Card } from '@cybershield/ui';
import { CircleAlert, CircleCheck, Clock, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '../../kit/dashboard/dates';

function Row({
  icon,
  action,
  children,
}: {
  icon: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-3 border-t px-5 py-4 text-sm sm:px-6">
      <div className="flex min-w-0 flex-[1_1_16rem] gap-3 *:first:mt-0.5 *:first:size-4.5">
        {icon}
        <div className="min-w-0 space-y-0.5">{children}</div>
      </div>
      {action && <div className="max-sm:ml-7.5">{action}</div>}
    </li>
  );
}

function Assigned({ due, course, progress }: { due: Due; course: CourseView; progress: Progress }) {
  const { isOverdue, isAway, dueOn, moduleIds } = due;
  const own = progress.courses.find(({ courseId }) => courseId === course.id);
  const statusOf = (id: string) =>
    own?.modules.find(({ moduleId }) => moduleId === id)?.status ?? 'not-started';
  const asked = course.modules.filter(({ id }) => moduleIds?.includes(id) ?? true);
  const left = asked.filter(({ id }) => statusOf(id) !== 'completed');
  const verb = asked.some(({ id }) => statusOf(id) !== 'not-started') ? 'Continue' : 'Start';
  const open = (
    <ButtonLink
      to={`/courses/${course.id}/${left[0]?.id ?? ''}`}
      size="sm"
      aria-label={`${verb}: ${course.title}`}
    >
      {verb}
    </ButtonLink>
  );
  const icon = isOverdue ? (
    <CircleAlert className="text-bad" />
  ) : (
    <Clock className="text-accent-text" />
  );
  return (
    <Row icon={icon} action={open}>
      <h3 className="text-base/5.5 font-semibold">{course.title}</h3>
      <p className={`font-medium ${isOverdue ? 'text-bad' : ''}`}>
        {isAway
          ? 'This can wait until you are back'
          : `${isOverdue ? 'Overdue: was due by' : 'Due by'} ${formatDate(dueOn)}`}
      </p>
      <p className="text-muted">
        {moduleIds && `Assigned: ${asked.map(({ title }) => title).join(', ')}. `}
        {countOf(left.length, 'module')} to go.
      </p>
    </Row>
  );
}

/** The refresher itself is in the player, which offers it on every course's page. */
function Refresher({ courseId }: { courseId: string }) {
  const open = (
    <ButtonLink to={`/courses/${courseId}`} variant="secondary" size="sm">
      Go to my training
    </ButtonLink>
  );
  return (
    <Row icon={<RotateCcw className="text-accent-text" />} action={open}>
      <h3 className="text-base/5.5 font-semibold">A two-minute refresher is waiting</h3>
      <p className="text-muted">
        A few quick questions keep what you learned fresh. There is no pass mark.
      </p>
    </Row>
  );
}

/** What this person has to do, the soonest first. */
export function ToDo({ progress }: { progress: Progress }) {
  const { courses } = useSite();
  const { due = [], hasRefresher } = progress;
  const begun =
    hasRefresher && progress.courses.find(({ completedModules }) => completedModules > 0);
  return (
    <Card flush title="To do">
      <ul aria-label="To do">
        {due.map((each, index) => {
          const course = courses.find(({ id }) => id === each.courseId);
          return course && <Assigned key={index} due={each} course={course} progress={progress} />;
        })}
        {begun && <Refresher courseId={begun.courseId} />}
        {due.length === 0 && !begun && (
          <Row icon={<CircleCheck className="text-good" />}>
            <p className="font-semibold">Nothing is due</p>
            <p className="text-muted">
              Training that you are given will appear here, with its date. Your courses are below.
            </p>
          </Row>
        )}
      </ul>
    </Card>
  );
}
