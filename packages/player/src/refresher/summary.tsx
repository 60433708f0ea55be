import { percentOf, type Refresher } from '@cybershield/core';
import { useTranslate } from '../frame/context';
import { Missed } from '../steps/quiz/missed';
import css from '../steps/quiz/results.css?inline';
import { ScoreRing } from '../steps/quiz/score-ring';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { useStyles } from '../styles/use-styles';

export function Summary({ refresher: { questions, feedback } }: { refresher: Refresher }) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const total = questions.length;
  const correct = feedback.filter((each) => each.correct).length;
  return (
    <div className="cy-results" part="results">
      <div className="cy-verdict">
        {/* There is no pass mark, so the ring never warns. */}
        <ScoreRing result={{ correct, total, score: percentOf(correct, total), passed: true }} />
        <div>
          <h5>{t('refresherScore', { correct, total })}</h5>
          <p>{t(correct === total ? 'refresherAllRight' : 'refresherSomeMissed')}</p>
        </div>
      </div>
      {correct < total && (
        <Missed attempt={{ questions: questions.map(({ question }) => question), feedback }} />
      )}
    </div>
  );
}
