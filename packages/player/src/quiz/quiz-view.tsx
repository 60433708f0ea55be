import type { CourseView } from '@cybershield/core';
import { Info, Lock } from 'lucide';
import { useEffect } from 'react';
import { Header } from '../course/header';
import { UnsavedNotice } from '../course/unsaved-notice';
import { RefusalView } from '../errors/refusal-view';
import { ExitsContext, usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Icon } from '../ui/icon';
import type { ModuleSummary } from '../widgets/find-subject';
import { Locked } from '../widgets/locked';
import { Explained, Widget } from '../widgets/widget';
import type { CyberQuizProps } from '../props';
import { canOpenStep, sameModule } from '../store/selectors';
import { Loading } from '../ui/loading';
import { Graded } from './graded';
import { Practice } from './practice';
import { quizAlone } from './quiz-alone';

const NO_EXITS = { moduleOnly: true, quizOnly: true };

function Quiz({ course: { id: courseId }, module }: { course: CourseView; module: ModuleSummary }) {
  const t = useTranslate(WIDGET_STRINGS);
  const { peekAt, backend } = usePlayer();
  const moduleId = module.id;
  const { lesson, lessonProblem, restarts } = usePlayerState((state) => state);
  useEffect(() => void peekAt({ courseId, moduleId }), [peekAt, courseId, moduleId]);

  if (lessonProblem) {
    return (
      <RefusalView problem={lessonProblem} onRetry={() => void peekAt({ courseId, moduleId })} />
    );
  }
  const quiz = lesson && sameModule({ courseId, moduleId }, lesson) && quizAlone(lesson);
  const counts = quiz && canOpenStep(quiz.lesson.state, quiz.step.id);
  const title = t('quizTitle', { module: module.title });
  if (quiz && !counts && !backend.practise) {
    return (
      <Explained icon={Lock} title={title}>
        <p>{t('quizLocked')}</p>
      </Explained>
    );
  }
  return (
    <>
      <UnsavedNotice />
      <Header title={title} text={module.description} />
      {quiz && !counts && (
        <div className="cy-notice" part="notice practice" data-tone="warn">
          <Icon of={Info} />
          <p>{t('quizPracticeNotice')}</p>
        </div>
      )}
      <ExitsContext.Provider value={NO_EXITS}>
        {!quiz && <Loading label="loadingModule" />}
        {quiz &&
          (counts ? <Graded key={restarts} {...quiz} /> : <Practice {...quiz} lesson={lesson} />)}
      </ExitsContext.Provider>
    </>
  );
}

export function QuizView(props: CyberQuizProps) {
  const isFree = usePlayer().backend.mode === 'free';
  return (
    <Widget course={props.course} module={props.module} needs="module">
      {({ course, module }) =>
        course &&
        module &&
        (isFree && !module.free ? (
          <Locked id={module.id} />
        ) : (
          <Quiz course={course} module={module} />
        ))
      }
    </Widget>
  );
}
