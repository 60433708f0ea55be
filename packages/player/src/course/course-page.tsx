import type { CourseView } from '@cybershield/core';
import { ArrowLeft } from 'lucide';
import { useContext, useEffect } from 'react';
import { DueNotices } from '../due/on-demand';
import { ExitsContext, usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { ErrorBoundary } from '../frame/error-boundary';
import { onDemand } from '../frame/on-demand';
import { LessonView } from '../lesson/lesson-view';
import { Icon } from '../ui/icon';
import { Loading } from '../ui/loading';
import { Header } from './header';
import { Sidebar } from './sidebar';

const Finished = onDemand(async () => (await import('../finished/finished')).Finished);
const LessonProblem = onDemand(async () => (await import('./lesson-problem')).LessonProblem);

function Stage({ course }: { course: CourseView }) {
  const { place, lesson, lessonProblem, celebrating } = usePlayerState((state) => state);
  useEffect(() => {
    if (celebrating) void Finished.warm();
  }, [celebrating]);

  if (place?.screen === 'finished') return <Finished course={course} />;
  if (lessonProblem) return <LessonProblem course={course} problem={lessonProblem} />;
  return lesson ? (
    <LessonView course={course} lesson={lesson} />
  ) : (
    <Loading label="loadingModule" />
  );
}

export function CoursePage(props: { course: CourseView; hostNamedCourse: boolean }) {
  const { course, hostNamedCourse } = props;
  const t = useTranslate();
  const player = usePlayer();
  const hasDue = usePlayerState(({ due }) => due.length > 0);
  const { onBackToCourses, moduleOnly, courseOnly } = useContext(ExitsContext);
  const browsing = usePlayerState((state) => state.browsing);
  const moduleId = usePlayerState(({ place }) =>
    place?.screen === 'module' ? place.moduleId : null,
  );
  const alone = moduleOnly ? course.modules.find(({ id }) => id === moduleId) : undefined;

  return (
    <>
      <Header title={course.title} text={(alone ?? course).description}>
        {((!moduleOnly && !courseOnly && (browsing || !hostNamedCourse)) || onBackToCourses) && (
          <button
            type="button"
            className="cy-header-back"
            onClick={() => void (onBackToCourses ?? player.openCatalogue)()}
          >
            <Icon of={ArrowLeft} />
            {t('backToCourses')}
          </button>
        )}
      </Header>
      {hasDue && <DueNotices course={course} moduleId={alone?.id} />}
      <div className={moduleOnly ? undefined : 'cy-course'}>
        {!moduleOnly && <Sidebar course={course} moduleId={moduleId} />}
        <div className="cy-stage" part="stage">
          <ErrorBoundary key={`${course.id}/${moduleId}`} onError={player.report}>
            <Stage course={course} />
          </ErrorBoundary>
        </div>
      </div>
    </>
  );
}
