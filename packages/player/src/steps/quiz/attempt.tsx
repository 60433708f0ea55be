import type { AttemptView } from '@cybershield/core';
import { Target } from 'lucide';
import { usePlayer, usePlayerState, useTranslate } from '../../frame/context';
import { useFocusOnChange } from '../../frame/use-focus';
import { StepFooter } from '../../lesson/step-footer';
import { QuestionCard } from '../../question/question-card';
import { useFeedbackFocus } from '../../question/use-feedback-focus';
import { pendingActions } from '../../store/selectors';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { Icon } from '../../ui/icon';
import { Pips } from '../pips';
import type { StepProps } from '../step-props';
import { usePager } from '../use-pager';

interface Props extends StepProps<'quiz'> {
  attempt: AttemptView;
  onSeeResults: () => void;
}

/** The questions of one attempt, from the first that has no answer. */
export function Attempt({ attempt, onSeeResults, ...props }: Props) {
  const t = useTranslate(WIDGET_STRINGS);
  const player = usePlayer();
  const pager = usePager(attempt.questions, attempt.feedback.length, t('nextQuestion'));
  const { entry: question, index, place, moves } = pager;
  const feedback = attempt.feedback[index];
  const chosenId = usePlayerState(
    (state) =>
      pendingActions(state, 'answer').find((each) => each.questionId === question?.id)?.optionId,
  );
  const asked = useFocusOnChange<HTMLDivElement>(index);
  const forward = useFeedbackFocus(question?.id, feedback !== undefined);
  if (!question) return null;

  const label = t('questionOf', place);
  const answer = { type: 'answer', attemptId: attempt.id, questionId: question.id } as const;
  return (
    <>
      <div ref={asked} tabIndex={-1} role="group" aria-label={label} className="cy-stack">
        <div className="cy-quiz-top">
          <Pips label={label} total={place.total} filled={place.number} />
          <p className="cy-badge">
            <Icon of={Target} />
            {t('quizNeeded', { needed: attempt.passMark, total: place.total })}
          </p>
        </div>
        <QuestionCard
          key={question.id}
          question={question}
          feedback={feedback}
          chosenId={chosenId}
          onAnswer={(optionId) => void player.send({ ...answer, optionId })}
        />
      </div>
      <StepFooter
        {...props}
        previous={moves.previous}
        next={moves.next || { label: t('seeResults'), go: onSeeResults }}
        gate={!feedback && t('gateAnswer')}
        saving={!feedback && chosenId !== undefined}
        forwardRef={forward}
      />
    </>
  );
}
