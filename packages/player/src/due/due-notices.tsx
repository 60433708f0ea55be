import { ukDate, type CourseView } from '@cybershield/core';
import { CircleAlert, Clock } from 'lucide';
import { usePlayerState, useTranslate } from '../frame/context';
import { DUE_STRINGS } from '../strings/due-strings';
import { useStyles } from '../styles/use-styles';
import { Icon } from '../ui/icon';
import css from './due.css?inline';

/** What the learner has been assigned in a course and has yet to finish, soonest first. */
const useDueIn = ({ id }: CourseView) =>
  usePlayerState(({ due }) => due.filter(({ courseId }) => courseId === id));

/** A line for each assignment. Given a module, it shows only those that include it. */
export function DueNotices({ course, moduleId }: { course: CourseView; moduleId?: string }) {
  useStyles(css);
  const t = useTranslate(DUE_STRINGS);
  return useDueIn(course).map(({ moduleIds, dueOn, isOverdue, isAway }, index) => {
    if (moduleId && moduleIds?.includes(moduleId) === false) return null;
    const titles = course.modules.flatMap(({ id, title }) =>
      moduleIds?.includes(id) ? title : [],
    );
    return (
      <div
        key={index}
        className="cy-notice cy-due"
        part="due"
        data-tone={isOverdue ? 'bad' : 'accent'}
      >
        {isOverdue ? <Icon of={CircleAlert} /> : <Icon of={Clock} />}
        <p>
          <strong>
            {isAway
              ? t('dueWhenBack')
              : t(isOverdue ? 'overdueSince' : 'dueBy', { date: ukDate(dueOn) })}
          </strong>{' '}
          {moduleIds && <span>{t('dueModules', { modules: titles.join(', ') })}</span>}
        </p>
      </div>
    );
  });
}

/** Follows the details of an unfinished module, if it has been assigned by name. */
export function AssignedMark({ course, moduleId }: { course: CourseView; moduleId: string }) {
  useStyles(css);
  const t = useTranslate(DUE_STRINGS);
  const due = useDueIn(course).find(({ moduleIds }) => moduleIds?.includes(moduleId));
  if (!due) return null;
  return (
    <strong className="cy-assigned" data-tone={due.isOverdue ? 'bad' : 'accent'}>
      {' · '}
      {t(due.isOverdue ? 'overdue' : 'assigned')}
    </strong>
  );
}
