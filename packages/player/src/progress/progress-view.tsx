import { percentOf, ukDate, type CourseProgress, type CourseView } from '@cybershield/core';
import { UnsavedNotice } from '../course/unsaved-notice';
import { AssignedMark, DueNotices } from '../due/due-notices';
import { usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import type { ModuleSummary, Subject } from '../widgets/find-subject';
import { Widget } from '../widgets/widget';
import type { CyberProgressProps } from '../props';
import { progressIn } from '../store/selectors';
import { useStyles } from '../styles/use-styles';
import { Disc, DiscLabel } from '../ui/disc';
import { Meter } from '../ui/meter';
import css from './progress.css?inline';

const tallyOf = ({ completedModules: done, totalModules: total }: CourseProgress) => ({
  done,
  total,
});

function ModuleRow({
  course,
  module,
  number,
  of,
}: {
  course: CourseView;
  module: ModuleSummary;
  number: number;
  of: CourseProgress;
}) {
  const t = useTranslate(WIDGET_STRINGS);
  const locked = usePlayer().backend.mode === 'free' && !module.free;
  const {
    percent = 0,
    bestScore,
    completedAt,
  } = of.modules.find(({ moduleId }) => moduleId === module.id) ?? {};
  const done = Boolean(completedAt);
  const unfinished =
    percent > 0 ? `${t('inProgress')} · ${percent}%` : t('minutes', { minutes: module.minutes });
  return (
    <li part="progress-item">
      <Disc number={number} done={done} locked={locked} current={percent > 0} />
      <span>
        {module.title}
        <DiscLabel done={done && t('completed')} locked={locked} />{' '}
        <small>
          {done ? t('progressBest', { score: bestScore ?? 0 }) : unfinished}
          {!done && <AssignedMark course={course} moduleId={module.id} />}
        </small>
      </span>
    </li>
  );
}

function CourseRow({
  course,
  number,
  of,
}: {
  course: CourseView;
  number: number;
  of: CourseProgress;
}) {
  const t = useTranslate(WIDGET_STRINGS);
  const tally = t('modulesCompleted', tallyOf(of));
  return (
    <li part="progress-item">
      <Disc number={number} done={Boolean(of.completedAt)} current={of.percent > 0} />
      <div>
        {course.title}{' '}
        <small>
          {of.completedAt ? t('progressCompletedOn', { date: ukDate(of.completedAt) }) : tally}
        </small>
        <DueNotices course={course} />
      </div>
    </li>
  );
}

function ProgressSummary({ courses, course }: Subject) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const progress = usePlayerState((state) => state.progress);
  const shown = (course ? [course] : courses).map((each) => tallyOf(progressIn(progress, each)));
  const done = shown.reduce((sum, each) => sum + each.done, 0);
  const total = shown.reduce((sum, each) => sum + each.total, 0);
  const percent = percentOf(done, total);
  const tally = t('modulesCompleted', { done, total });
  const title = course?.title ?? t('progressAll');

  return (
    <>
      <UnsavedNotice />
      {course && <DueNotices course={course} />}
      <div className="cy-panel">
        <div className="cy-overall" part="progress">
          <div>
            <p className="cy-caption">{t('yourProgress')}</p>
            <h2>{title}</h2>
          </div>
          <strong aria-hidden>{percent}%</strong>
          <Meter percent={percent} label={title} text={tally} />
          <p className="cy-caption">{tally}</p>
        </div>
        <ol className="cy-progress-list" part="progress-list">
          {course
            ? course.modules.map((module, index) => (
                <ModuleRow
                  key={module.id}
                  course={course}
                  module={module}
                  number={index + 1}
                  of={progressIn(progress, course)}
                />
              ))
            : courses.map((each, index) => (
                <CourseRow
                  key={each.id}
                  course={each}
                  number={index + 1}
                  of={progressIn(progress, each)}
                />
              ))}
        </ol>
      </div>
    </>
  );
}

export const ProgressView = ({ course }: CyberProgressProps) => (
  <Widget course={course}>{(subject) => <ProgressSummary {...subject} />}</Widget>
);
