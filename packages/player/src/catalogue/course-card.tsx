import type { CourseView } from '@cybershield/core';
import { ArrowRight, Check, Lock } from 'lucide';
import { useId } from 'react';
import { DueNotices } from '../due/due-notices';
import { usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { progressIn } from '../store/selectors';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Art } from '../ui/art';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { Meter } from '../ui/meter';

const STATUS_LABELS = {
  'not-started': { status: 'notStarted', action: 'startCourse' },
  'in-progress': { status: 'inProgress', action: 'continueCourse' },
  completed: { status: 'completed', action: 'reviewCourse' },
  locked: { status: 'locked', action: 'viewCourse' },
} as const;

export function CourseCard({ course }: { course: CourseView }) {
  const t = useTranslate(WIDGET_STRINGS);
  const titleId = useId();
  const player = usePlayer();
  const progress = progressIn(
    usePlayerState((state) => state.progress),
    course,
  );
  const locked = player.backend.mode === 'free' && !course.modules.some(({ free }) => free);
  const state = locked ? 'locked' : progress.status;
  const opensAt = state === 'completed' ? course.modules[0]?.id : undefined;
  const { status, action } = STATUS_LABELS[state];
  const tally = t('modulesCompleted', {
    done: progress.completedModules,
    total: progress.totalModules,
  });

  return (
    <li className="cy-course-card" part="course-card">
      <Art illustration={course.illustration} />
      <div className="cy-course-words">
        <h3 id={titleId}>{course.title}</h3>
        <p className="cy-caption">
          {[
            t(course.level),
            t('moduleCount', { count: course.modules.length }),
            t('minutes', { minutes: course.minutes }),
          ].join(' · ')}
        </p>
        <p>{course.description}</p>
        <ul>
          {course.features.map((feature) => (
            <li key={feature}>
              <Icon of={Check} />
              {feature}
            </li>
          ))}
        </ul>
        <div className="cy-course-status">
          <DueNotices course={course} />
          <p className="cy-caption">
            <span className="cy-badge" data-tone={state === 'completed' ? 'good' : undefined}>
              {state === 'completed' && <Icon of={Check} />}
              {locked && <Icon of={Lock} />}
              {t(status)}
            </span>{' '}
            {tally}
          </p>
          <Meter percent={progress.percent} label={course.title} text={tally} />
          <Button
            kind={locked || state === 'completed' ? 'secondary' : 'primary'}
            iconAfter={ArrowRight}
            aria-describedby={titleId}
            onClick={() => void player.openCourse(course, opensAt)}
          >
            {t(action)}
          </Button>
        </div>
      </div>
    </li>
  );
}
