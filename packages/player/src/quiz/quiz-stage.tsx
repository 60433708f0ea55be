import { ArrowRight, ListChecks, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFocusOnChange } from '../frame/use-focus';
import lessonCss from '../lesson/lesson.css?inline';
import { useWidgetStrings } from '../strings/use-widget-strings';
import type { StepProps } from '../steps/step-props';
import { useStyles } from '../styles/use-styles';
import { LessonArt } from '../ui/art';
import { Button } from '../ui/button';
import css from './quiz-stage.css?inline';

/** A container laid out as a lesson's step is. It takes the focus when `screen` changes. */
export function QuizStage({ screen, children }: { screen: string; children: ReactNode }) {
  useStyles(lessonCss);
  useStyles(css);
  const t = useWidgetStrings();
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
  const t = useWidgetStrings();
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
            <ListChecks />
            {t('quizLength', { count: step.ask })}
          </li>
          <li className="cy-caption">
            <Target />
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
