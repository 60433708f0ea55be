import type { AttemptView, QuizResult } from '@cybershield/core';
import { RotateCcw } from 'lucide';
import { useEffect, useState } from 'react';
import { Alerts } from '../course/notices';
import { PlayerContext, usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { Gate } from '../frame/gate';
import { Attempt } from '../steps/quiz/attempt';
import { Missed } from '../steps/quiz/missed';
import quizCss from '../steps/quiz/quiz.css?inline';
import resultsCss from '../steps/quiz/results.css?inline';
import { ScoreRing } from '../steps/quiz/score-ring';
import type { StepProps } from '../steps/step-props';
import { pendingActions } from '../store/selectors';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';
import { Button } from '../ui/button';
import { createPracticePlayer } from './practice-player';
import { quizAlone } from './quiz-alone';
import { Cover, QuizStage } from './quiz-stage';

function Verdict({ attempt, result }: { attempt: AttemptView; result: QuizResult }) {
  useStyles(resultsCss);
  const t = useTranslate(WIDGET_STRINGS);
  const { correct, total, passed } = result;
  return (
    <div className="cy-results" part="results">
      <div className="cy-verdict">
        <ScoreRing result={result} />
        <div>
          <h5 className="cy-title">{t(passed ? 'practicePassed' : 'practiceFailed')}</h5>
          <p>
            {t('quizScore', { correct, total })}{' '}
            {!passed && `${t('quizNeeded', { needed: attempt.passMark, total })}. `}
            {t('practiceNext')}
          </p>
        </div>
      </div>
      {correct < total && <Missed attempt={attempt} />}
    </div>
  );
}

function Run() {
  useStyles(quizCss);
  const t = useTranslate(WIDGET_STRINGS);
  const { send } = usePlayer();
  const lesson = usePlayerState((state) => state.lesson);
  const busy = usePlayerState((state) => pendingActions(state, 'start-quiz').length > 0);
  const [resultsOf, setResultsOf] = useState<string>();
  const quiz = lesson && quizAlone(lesson);
  if (!quiz) return null;

  const { attempt } = quiz.lesson.state;
  const result = attempt?.id === resultsOf && attempt?.result;
  const start = () => void send({ type: 'start-quiz' });
  return (
    <QuizStage screen={attempt ? `${attempt.id}/${resultsOf}` : 'cover'}>
      {!attempt && <Cover {...quiz} busy={busy} onStart={start} />}
      {attempt && !result && (
        <Attempt
          key={attempt.id}
          {...quiz}
          attempt={attempt}
          onSeeResults={() => setResultsOf(attempt.id)}
        />
      )}
      {attempt && result && (
        <>
          <Verdict attempt={attempt} result={result} />
          <div className="cy-footer" part="footer">
            <Button kind="primary" icon={RotateCcw} busy={busy} onClick={start}>
              {t('practiseAgain')}
            </Button>
          </div>
        </>
      )}
    </QuizStage>
  );
}

/** The quiz before its lesson is done: marked by the server, and recorded nowhere. */
export function Practice({ lesson }: StepProps<'quiz'>) {
  const real = usePlayer();
  const [player] = useState(() => createPracticePlayer(real, lesson));
  // On a page of its own, it gets no other player's sync messages, and sends them none.
  useEffect(() => player.attach(new EventTarget()), [player]);
  return (
    <PlayerContext.Provider value={player}>
      <Gate>
        <Run />
      </Gate>
      <Alerts />
    </PlayerContext.Provider>
  );
}
