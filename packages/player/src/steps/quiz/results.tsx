import type { AttemptView, QuizResult } from '@cybershield/core';
import { ArrowRight, BookOpen, Check, Flag, RotateCcw } from 'lucide';
import { useContext } from 'react';
import { ExitsContext, usePlayer, useTranslate } from '../../frame/context';
import type { Lesson } from '../../store/state';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { useStyles } from '../../styles/use-styles';
import { LessonArt } from '../../ui/art';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Icon } from '../../ui/icon';
import { Paragraph } from '../../ui/prose';
import { Missed } from './missed';
import { ModuleEnd } from './module-end';
import css from './results.css?inline';
import { ScoreRing } from './score-ring';

const DONE = {
  learner: 'moduleSaved',
  free: 'freeModuleDone',
  preview: 'previewModuleDone',
} as const;

interface Props {
  lesson: Lesson;
  attempt: AttemptView;
  result: QuizResult;
  /** Whether the attempt ended just now, rather than on an earlier visit. */
  fresh: boolean;
  starting: boolean;
  onRetake: () => void;
}

export function Results({ lesson, attempt, result, fresh, starting, onRetake }: Props) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const player = usePlayer();
  const { moduleOnly, quizOnly } = useContext(ExitsContext);
  const { module, state } = lesson;
  const complete = state.completedAt !== null;
  const revisit = complete && !fresh;
  const failed = !result.passed && !revisit;
  const passed = result.passed && fresh;
  const verdict = t(passed ? 'quizPassedText' : complete ? 'quizStillComplete' : 'quizFailedText', {
    needed: attempt.passMark,
    total: result.total,
  });
  const isClose = result.correct > 0 && result.correct === attempt.passMark - 1;
  const failure = isClose ? 'quizFailed' : 'quizNotPassed';

  return (
    <>
      <div className="cy-results" part="results">
        <div className="cy-verdict">
          {revisit ? <LessonArt name={module.illustration} /> : <ScoreRing result={result} />}
          <div>
            <h5 className="cy-title">
              {t(revisit ? 'moduleDone' : passed ? 'quizPassed' : failure)}
            </h5>
            <p>
              {revisit
                ? t('bestScore', { score: state.bestScore ?? result.score })
                : `${t('quizScore', { correct: result.correct, total: result.total })} ${verdict}`}
            </p>
            {passed && (
              <p className="cy-caption">
                <Icon of={Check} />
                {t(DONE[player.backend.mode])}
              </p>
            )}
          </div>
        </div>
        {failed ? (
          <Missed attempt={attempt} />
        ) : (
          <Callout tone="accent" icon={Flag} title={t('takeaway')}>
            <Paragraph text={module.takeaway} />
          </Callout>
        )}
        {complete && moduleOnly && !quizOnly && <ModuleEnd courseId={lesson.courseId} />}
      </div>
      <div className="cy-footer" part="footer">
        {module.steps.length > 1 && (
          <Button
            kind="quiet"
            icon={BookOpen}
            onClick={() => player.goToStep(module.steps[0]?.id ?? '')}
          >
            {t('reviewModule')}
          </Button>
        )}
        {!passed && (
          <Button
            kind={complete ? 'secondary' : 'primary'}
            icon={RotateCcw}
            busy={starting}
            onClick={onRetake}
          >
            {t('retakeQuiz')}
          </Button>
        )}
        {complete && !moduleOnly && (
          <Button kind="primary" iconAfter={ArrowRight} onClick={() => void player.finishModule()}>
            {t(passed ? 'completeModule' : 'continue')}
          </Button>
        )}
      </div>
    </>
  );
}
