import { CircleAlert, RotateCcw } from 'lucide';
import type { ReactNode } from 'react';
import { useTranslate } from '../frame/context';
import type { StringKey } from '../strings/strings';
import { Icon } from '../ui/icon';
import { TransientButton } from '../ui/transient-button';

interface Props {
  problem: { code: string; learner?: StringKey; requestId?: string };
  /** In place of the player's own words. */
  title?: string;
  text?: string;
  onRetry?: () => void;
  /** Further buttons. */
  children?: ReactNode;
}

/** A failure in the learner's words, with a reference that they can quote to their IT team. */
export function ProblemView({ problem, title, text, onRetry, children }: Props) {
  const { code, learner = 'errorUnexpected', requestId } = problem;
  const t = useTranslate();
  return (
    <div className="cy-centred" part="error" role="alert">
      <span className="cy-emblem" data-tone="warn">
        <Icon of={CircleAlert} />
      </span>
      <h2 className="cy-title">{title ?? t('errorTitle')}</h2>
      <p>{text ?? t(learner)}</p>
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
