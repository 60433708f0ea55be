import type { CourseView } from '@cybershield/core';
import { BookOpen, Lock } from 'lucide';
import { useContext } from 'react';
import { withAdvice } from '../errors/error-codes';
import type { Problem } from '../errors/problem';
import { RefusalView } from '../errors/refusal-view';
import { ExitsContext, usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { useArrivalFocus } from '../frame/use-focus';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Icon } from '../ui/icon';

/** Shown in place of a module that is locked, unknown or broken. The other modules stay within reach. */
export function LessonProblem({ course, problem }: { course: CourseView; problem: Problem }) {
  const t = useTranslate(WIDGET_STRINGS);
  const player = usePlayer();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const { moduleOnly } = useContext(ExitsContext);
  const moduleId = usePlayerState(({ place }) =>
    place?.screen === 'module' ? place.moduleId : undefined,
  );
  const locked = problem.code === 'SIGN_IN_REQUIRED';
  if (!locked && problem.code !== 'MODULE_NOT_FOUND') {
    return (
      <RefusalView problem={problem} onRetry={() => void player.openCourse(course, moduleId)} />
    );
  }
  return (
    <div className="cy-centred" data-scroll-scope>
      <span className="cy-emblem" data-tone="accent">
        {locked ? <Icon of={Lock} /> : <Icon of={BookOpen} />}
      </span>
      <h3 ref={heading} tabIndex={-1} className="cy-title">
        {t(locked ? 'signInTitle' : 'moduleUnavailable')}
      </h3>
      <p>{t(moduleOnly && !locked ? 'errorModuleNotFound' : withAdvice(problem).learner)}</p>
    </div>
  );
}
