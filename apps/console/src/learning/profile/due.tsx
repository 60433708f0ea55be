import type { CourseView, Due, Progress } from '@cybershield/core';
import { Alert, ButtonLink } from '@cybershield/ui';
import { CircleAlert, Clock } from 'lucide-react';
import { formatDate } from '../../kit/dashboard/dates';

export function DueLine({ due, course }: { due: Due; course: CourseView }) {
  const { isOverdue, dueOn, moduleIds } = due;
  const Icon = isOverdue ? CircleAlert : Clock;
  const titles = course.modules.flatMap(({ id, title }) => (moduleIds?.includes(id) ? title : []));
  return (
    <p
      className={`mb-4 flex gap-2 rounded-lg p-2.5 text-sm ${isOverdue ? 'bg-bad-soft' : 'bg-wash'}`}
    >
      <Icon className={`mt-0.5 size-4 ${isOverdue ? 'text-bad' : 'text-accent-text'}`} />
      <span>
        <strong className="block font-semibold">
          {isOverdue ? 'Overdue: was due by' : 'Due by'} {formatDate(dueOn)}
        </strong>
        {moduleIds && `Assigned: ${titles.join(', ')}`}
      </span>
    </p>
  );
}

/** The refresher itself is in the player, which offers it on every course's page. */
export function RefresherWaiting({ progress: { hasRefresher, courses } }: { progress: Progress }) {
  const begun = courses.find(({ completedModules }) => completedModules > 0);
  if (!hasRefresher || !begun) return null;
  const open = (
    <ButtonLink to={`/courses/${begun.courseId}`} variant="secondary" size="sm">
      Go to my training
    </ButtonLink>
  );
  return (
    <Alert title="A two-minute refresher is waiting" actions={open} className="mb-5">
      A few quick questions keep what you learned fresh. There is no pass mark.
    </Alert>
  );
}
