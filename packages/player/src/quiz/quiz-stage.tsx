import { ArrowRight, ListChecks, Target } from 'lucide';
import type { ReactNode } from 'react';
import { useTranslate } from '../frame/context';
import { useFocusOnChange } from '../frame/use-focus';
import type { StepProps } from '../steps/step-props';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { LessonArt } from '../ui/art';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import css from './quiz-stage.css?inline';

/** A container laid out as a lesson's step is. It takes the focus when `screen` changes. */
export function QuizStage({ screen, children }: { screen: string; children: ReactNode }) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const step = useFocusOnChange<HTMLDivElement>(screen);
  return (
    <div className="cy-widget" part="stage">
      <div className="cy-lesson">
        <div ref={step} tabIndex={-1} className="cy-step" part="step" data-step-type="quiz">
          {/* The questions' headings are set for a lesson, which has two levels above them. */}
          <h3 className="cy-hidden">{t('quizHeading')}</h3>
          <h4 className="cy-hidden">{t(screen === 'cover' ? 'quizAbout' : 'quizQuestions')}</h4>
          {children}
        </div>
      </div>
    </div>
  );
}

interface CoverProps extends StepProps<'quiz'> {
  graded?: boolean;
  busy?: boolean;
  onStart: () => void;
}

/** Loading a page must not begin an attempt, so a quiz on its own waits to be asked. */
export function Cover({ step, lesson, graded, busy, onStart }: CoverProps) {
  const t = useTranslate(WIDGET_STRINGS);
  return (
    <div className="cy-cover" part="cover">
      <LessonArt name={lesson.module.illustration} />
      <div>
        <p className="cy-badge" data-tone={graded ? 'good' : 'warn'}>
          {t(graded ? 'quizGraded' : 'quizPractice')}
        </p>
        <h5 className="cy-title">{t(graded ? 'quizGradedTitle' : 'quizPracticeTitle')}</h5>
        <p>{t(graded ? 'quizGradedText' : 'quizPracticeText')}</p>
        <ul>
          <li className="cy-caption">
            <Icon of={ListChecks} />
            {t('quizLength', { count: step.ask })}
          </li>
          <li className="cy-caption">
            <Icon of={Target} />
            {t('quizNeeded', { needed: step.passMark, total: step.ask })}
          </li>
        </ul>
        <Button kind="primary" iconAfter={ArrowRight} busy={busy} onClick={onStart}>
          {t(graded ? 'startQuiz' : 'startPractice')}
        </Button>
      </div>
    </div>
  );
}
