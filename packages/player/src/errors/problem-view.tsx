import { CircleAlert, RotateCcw } from 'lucide';
import type { ReactNode } from 'react';
import { useTranslate } from '../frame/context';
import { Icon } from '../ui/icon';
import { TransientButton } from '../ui/transient-button';
import type { Problem } from './problem';

interface Props {
  problem: Pick<Problem, 'code' | 'learner' | 'requestId'>;
  onRetry?: () => void;
  /** Further buttons. */
  children?: ReactNode;
}

/** A failure in the learner's words, with a reference that they can quote to their IT team. */
export function ProblemView({ problem: { code, learner, requestId }, onRetry, children }: Props) {
  const t = useTranslate();
  return (
    <div className="cy-centred" part="error" role="alert">
      <span className="cy-emblem" data-tone="warn">
        <Icon of={CircleAlert} />
      </span>
      <h2 className="cy-title">
        {t(code === 'SUBSCRIPTION_LAPSED' ? 'errorLapsedTitle' : 'errorTitle')}
      </h2>
      <p>{t(learner)}</p>
      <div className="cy-actions">
        {onRetry && (
          <TransientButton kind="primary" icon={RotateCcw} onClick={onRetry}>
            {t('tryAgain')}
          </TransientButton>
        )}
        {children}
      </div>
      <p className="cy-caption">
        {t('errorReference', { reference: requestId ? `${code} ${requestId}` : code })}
      </p>
    </div>
  );
}
