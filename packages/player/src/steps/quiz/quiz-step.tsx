import { useEffect, useState } from 'react';
import { usePlayer, usePlayerState, useTranslate } from '../../frame/context';
import { onDemand } from '../../frame/on-demand';
import { useFocusOnChange } from '../../frame/use-focus';
import { StepFooter } from '../../lesson/step-footer';
import { pendingActions } from '../../store/selectors';
import { useStyles } from '../../styles/use-styles';
import type { StepProps } from '../step-props';
import { Attempt } from './attempt';
import css from './quiz.css?inline';

const Results = onDemand(async () => (await import('./results')).Results);
const NamePrompt = onDemand(async () => (await import('./name-prompt')).NamePrompt);

function Quiz(props: StepProps<'quiz'>) {
  const t = useTranslate();
  const { attempt } = props.lesson.state;
  const player = usePlayer();
  const starting = usePlayerState((state) => pendingActions(state, 'start-quiz').length > 0);

  // The last answer's explanation stays up until the learner asks for their results.
  const [finishedBefore] = useState(attempt?.result ? attempt.id : null);
  const [resultsOf, setResultsOf] = useState(finishedBefore);
  const screen = useFocusOnChange<HTMLDivElement>(
    resultsOf === null ? null : `${resultsOf}/${attempt?.id}`,
  );

  const start = () => void player.send({ type: 'start-quiz' });
  // The button that led here said "Start Quiz", so the first attempt needs no second press.
  useEffect(() => {
    const state = player.store.getState();
    const begun = state.lesson?.state.attempt || pendingActions(state, 'start-quiz').length > 0;
    if (!begun) void player.send({ type: 'start-quiz' });
  }, [player]);

  const answering = (attempt?.feedback.length ?? 0) > 0 || starting;
  useEffect(() => {
    if (answering) void Results.warm();
  }, [answering]);

  if (!attempt) {
    return <StepFooter {...props} next={{ label: t('startQuiz'), go: start }} saving={starting} />;
  }
  return (
    <div ref={screen} tabIndex={-1} className="cy-quiz">
      {attempt.result && resultsOf === attempt.id ? (
        <Results
          lesson={props.lesson}
          attempt={attempt}
          result={attempt.result}
          fresh={attempt.id !== finishedBefore}
          starting={starting}
          onRetake={start}
        />
      ) : (
        <Attempt
          key={attempt.id}
          {...props}
          attempt={attempt}
          onSeeResults={() => setResultsOf(attempt.id)}
        />
      )}
    </div>
  );
}

export function QuizStep(props: StepProps<'quiz'>) {
  useStyles(css);
  const isUnderWay = props.lesson.state.attempt?.result === null;
  const asksName = usePlayerState(({ needsName }) => needsName) && !isUnderWay;
  const screen = useFocusOnChange<HTMLDivElement>(asksName);
  return (
    <div ref={screen} tabIndex={-1} className="cy-quiz">
      {asksName ? <NamePrompt /> : <Quiz {...props} />}
    </div>
  );
}
