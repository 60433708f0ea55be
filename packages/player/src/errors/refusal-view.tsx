import { useTranslate } from '../frame/context';
import { REFUSAL_STRINGS } from '../strings/refusal-strings';
import { withAdvice } from './error-codes';
import type { Advice } from './faults';
import type { Problem } from './problem';
import { ProblemView } from './problem-view';

export interface RefusalViewProps {
  problem: Pick<Problem, 'code' | 'requestId'> & Partial<Advice>;
  onRetry?: () => void;
}

/** `ProblemView`, with the words for every code. */
export function RefusalView({ problem, onRetry }: RefusalViewProps) {
  const t = useTranslate(REFUSAL_STRINGS);
  const { code, learner, requestId } = withAdvice(problem);
  return (
    <ProblemView
      problem={{ code, requestId }}
      title={code === 'SUBSCRIPTION_LAPSED' ? t('errorLapsedTitle') : undefined}
      text={t(learner)}
      onRetry={onRetry}
    />
  );
}
