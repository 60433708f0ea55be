import type { CourseProgress, CourseView, Progress } from '@cybershield/core';
import { Art, useCourseLock, useSite } from '@cybershield/site';
import { Badge, ButtonLink, Card, Meter } from '@cybershield/ui';
import { formatDate } from '../../kit/dashboard/dates';

const STATUSES = {
  'not-started': { label: 'Not Started', tone: undefined },
  'in-progress': { label: 'In Progress', tone: 'info' },
  completed: { label: 'Completed', tone: 'success' },
} as const;

interface CardProps {
  course: CourseView;
  progress: CourseProgress;
}

function CourseCard({ course, progress }: CardProps) {
  const { status, completedModules, totalModules, completedAt, lastModuleId, percent } = progress;
  const { label, tone } = STATUSES[status];
  const count = `${completedModules} of ${totalModules} completed`;
  const action = completedAt ? 'Review' : lastModuleId ? 'Continue' : 'Start';
  const lock = useCourseLock(course);
  return (
    <Card flush className="flex h-full flex-col">
      <div className="relative border-b bg-quiet p-4">
        <Art of={course.illustration} className="mx-auto h-32" />
        {lock}
      </div>
      <div className="flex flex-1 flex-col p-5">
        <div className="flex items-start justify-between gap-3">
          <h2 className="font-semibold">{course.title}</h2>
          <Badge tone={tone}>{label}</Badge>
        </div>
        <p className="mt-1.5 mb-5 flex-1 text-sm/6 text-muted">{course.description}</p>
        <Meter label={course.title} value={percent} valueText={count} tone={tone} />
        <p className="mt-2 mb-4 flex flex-wrap justify-between gap-x-3 text-sm text-muted">
          <span>{count}</span>
          <span>{completedAt ? formatDate(completedAt) : `${course.minutes} min`}</span>
        </p>
        {!lock && (
          <ButtonLink
            to={`/courses/${course.id}${completedAt ? `/${course.modules[0]?.id}` : ''}`}
            variant={completedAt ? 'secondary' : 'primary'}
            aria-label={`${action} course: ${course.title}`}
          >
            {action} course
          </ButtonLink>
        )}
      </div>
    </Card>
  );
}

export function MyCourses({ progress: { courses: progress } }: { progress: Progress }) {
  const { courses } = useSite();
  return (
    <ul className="grid gap-5 md:grid-cols-2 lg:grid-cols-3">
      {courses.map((course) => {
        const own = progress.find(({ courseId }) => courseId === course.id);
        return (
          own && (
            <li key={course.id} className="min-w-0">
              <CourseCard course={course} progress={own} />
            </li>
          )
        );
      })}
    </ul>
  );
}
