import type { CourseView } from '@cybershield/core';
import { ChevronDown } from 'lucide';
import { useId, useRef, useState } from 'react';
import { AssignedMark } from '../due/on-demand';
import { usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { COURSE_FINISHED } from '../store/navigation';
import { progressIn } from '../store/selectors';
import { Disc, DiscLabel } from '../ui/disc';
import { Icon } from '../ui/icon';
import { Meter } from '../ui/meter';
import { CertificateLink } from './on-demand';

/** "Your Progress" and "Course Modules". In a narrow player the list folds away behind a button. */
export function Sidebar({ course, moduleId }: { course: CourseView; moduleId: string | null }) {
  const t = useTranslate();
  const player = usePlayer();
  const hasDue = usePlayerState(({ due }) => due.length > 0);
  const progress = progressIn(
    usePlayerState((state) => state.progress),
    course,
  );
  const [unfolded, setUnfolded] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const listId = useId();
  const tally = t('modulesCompleted', {
    done: progress.completedModules,
    total: progress.totalModules,
  });

  function open(id: string) {
    // The pressed button is about to be folded away, and the focus must not go with it.
    if (unfolded) toggle.current?.focus();
    setUnfolded(false);
    void player.openCourse(course, id);
  }

  return (
    <div className="cy-sidebar" part="sidebar">
      <div className="cy-sidebar-progress" part="progress">
        <h3>{t('yourProgress')}</h3>
        <Meter percent={progress.percent} label={t('yourProgress')} text={tally} />
        <p className="cy-caption">{tally}</p>
      </div>
      <button
        ref={toggle}
        type="button"
        className="cy-modules-toggle"
        aria-expanded={unfolded}
        aria-controls={listId}
        onClick={() => setUnfolded(!unfolded)}
      >
        {t('courseModules')}
        <Icon of={ChevronDown} />
      </button>
      <nav id={listId} className="cy-modules" aria-label={t('courseModules')}>
        <h3>{t('courseModules')}</h3>
        <ol>
          {course.modules.map(({ id, title, minutes, free }, index) => {
            const done = progress.modules.some((each) => each.moduleId === id && each.completedAt);
            const locked = player.backend.mode === 'free' && !free;
            const current = id === moduleId;
            return (
              <li key={id}>
                <button type="button" part="module" aria-current={current} onClick={() => open(id)}>
                  <Disc number={index + 1} done={done} locked={locked} current={current} />
                  <span>
                    {title}
                    <DiscLabel done={done && t('completed')} locked={locked} />{' '}
                    <small>
                      {t('minutes', { minutes })}
                      {hasDue && !done && <AssignedMark course={course} moduleId={id} />}
                    </small>
                  </span>
                </button>
              </li>
            );
          })}
        </ol>
        {progress.completedAt && (
          <CertificateLink isCurrent={moduleId === null} onOpen={() => open(COURSE_FINISHED)} />
        )}
      </nav>
    </div>
  );
}
