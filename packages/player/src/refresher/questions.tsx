import type { Refresher } from '@cybershield/core';
import { ArrowRight } from 'lucide';
import { useTranslate } from '../frame/context';
import { useFocusOnChange } from '../frame/use-focus';
import { QuestionCard } from '../question/question-card';
import { useFeedbackFocus } from '../question/use-feedback-focus';
import { usePager } from '../steps/use-pager';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Button } from '../ui/button';
import { Meter } from '../ui/meter';
import { Summary } from './summary';
import type { useRefresher } from './use-refresher';

interface Props extends ReturnType<typeof useRefresher> {
  refresher: Refresher;
  onLeave: () => void;
}

/** Each question in turn, from the first that has no answer, and then the summary. */
export function Questions({ refresher, sent, answer, onLeave }: Props) {
  const t = useTranslate(WIDGET_STRINGS);
  const { questions, feedback: marked } = refresher;
  const { entry, index, go } = usePager([...questions, null], marked.length);
  const feedback = marked[index];
  const top = useFocusOnChange<HTMLHeadingElement>(index);
  const forward = useFeedbackFocus(entry?.question.id, feedback !== undefined);
  const chosenId = sent?.questionId === entry?.question.id ? sent?.optionId : undefined;
  const total = questions.length;
  const label = entry ? t('questionOf', { number: index + 1, total }) : t('summary');
  const onward = index + 1 < total ? 'nextQuestion' : 'refresherSeeSummary';

  return (
    <div className="cy-lesson cy-refresher">
      <div className="cy-lesson-top">
        <h3 ref={top} tabIndex={-1}>
          {label}
        </h3>
        <Meter
          percent={(marked.length * 100) / total}
          label={t('refresherTitle')}
          text={t('refresherAnswered', { done: marked.length, total })}
        />
      </div>
      <div className="cy-step">
        <h4 className="cy-title">{entry?.topic ?? t('refresherDone')}</h4>
        {entry ? (
          <QuestionCard
            key={entry.question.id}
            question={entry.question}
            feedback={feedback}
            chosenId={chosenId}
            onAnswer={(optionId) => answer(entry.question.id, optionId)}
          />
        ) : (
          <Summary refresher={refresher} />
        )}
        <div className="cy-footer" part="footer">
          <Button
            kind="primary"
            iconAfter={ArrowRight}
            buttonRef={forward}
            disabled={Boolean(entry) && !feedback}
            busy={!feedback && chosenId !== undefined}
            onClick={entry ? () => go(index + 1) : onLeave}
          >
            {t(entry ? onward : 'refresherBack')}
          </Button>
        </div>
      </div>
    </div>
  );
}
