import { usePlayer, usePlayerState, useTranslate } from '../../frame/context';
import { useFocusOnChange } from '../../frame/use-focus';
import { StepFooter } from '../../lesson/step-footer';
import { QuestionCard } from '../../question/question-card';
import { useFeedbackFocus } from '../../question/use-feedback-focus';
import { pendingActions } from '../../store/selectors';
import { QUESTION_STRINGS } from '../../strings/question-strings';
import { Pips } from '../pips';
import type { StepProps } from '../step-props';
import { usePager } from '../use-pager';

export function PracticeStep(props: StepProps<'practice'>) {
  const { step, lesson } = props;
  const t = useTranslate(QUESTION_STRINGS);
  const player = usePlayer();
  const feedbackOn = (id?: string) => lesson.state.feedback.find((each) => each.questionId === id);

  const unanswered = step.questions.findIndex(({ id }) => !feedbackOn(id));
  const onlyContinueLeft = unanswered === -1 && lesson.state.currentStepId === step.id;
  const start = onlyContinueLeft ? step.questions.length - 1 : unanswered;
  const { entry: question, index, place, moves } = usePager(step.questions, start, t('nextTask'));

  const feedback = feedbackOn(question?.id);
  const chosenId = usePlayerState(
    (state) =>
      pendingActions(state, 'practise').find((each) => each.questionId === question?.id)?.optionId,
  );
  const task = useFocusOnChange<HTMLDivElement>(index);
  const forward = useFeedbackFocus(question?.id, feedback !== undefined);
  if (!question) return null;

  const label = t('taskOf', place);
  return (
    <>
      <div ref={task} tabIndex={-1} role="group" aria-label={label} className="cy-stack">
        {place.total > 1 && <Pips label={label} total={place.total} filled={place.number} />}
        <QuestionCard
          key={question.id}
          question={question}
          feedback={feedback}
          chosenId={chosenId}
          onAnswer={(optionId) =>
            void player.send({
              type: 'practise',
              stepId: step.id,
              questionId: question.id,
              optionId,
            })
          }
        />
      </div>
      <StepFooter
        {...props}
        {...moves}
        gate={!feedback && t('gateAnswer')}
        saving={!feedback && chosenId !== undefined}
        forwardRef={forward}
      />
    </>
  );
}
