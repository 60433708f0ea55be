import { MAX_VIDEO_FAILURES } from '@cybershield/core';
import { ArrowRight, RotateCcw, VideoOff } from 'lucide';
import { useId } from 'react';
import { usePlayer, useTranslate } from '../../frame/context';
import { WIDGET_STRINGS } from '../../strings/widget-strings';
import { useStyles } from '../../styles/use-styles';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { RefreshButton } from '../../ui/refresh-button';
import css from './loading-issue.css?inline';

export interface LoadingIssueProps {
  failures: number;
  onRetry: () => void;
  onSkip: () => void;
}

/** Takes the video's place and no more, so that the transcript and the host's page stay usable. */
export function LoadingIssue({ failures, onRetry, onSkip }: LoadingIssueProps) {
  useStyles(css);
  const t = useTranslate(WIDGET_STRINGS);
  const id = useId();
  const { backend } = usePlayer();
  const givenUp = failures >= MAX_VIDEO_FAILURES;
  const number = Math.min(failures, MAX_VIDEO_FAILURES);
  return (
    <div
      className="cy-centred cy-video-issue"
      role="alertdialog"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
    >
      <span className="cy-emblem" data-tone="warn">
        <Icon of={VideoOff} />
      </span>
      <h5 id={`${id}-title`}>{t('videoIssue')}</h5>
      <p id={`${id}-text`} role="alert">
        {t(givenUp ? 'videoGivenUp' : 'videoIssueText')}
      </p>
      <p className="cy-caption">{t('videoAttempt', { number, total: MAX_VIDEO_FAILURES })}</p>
      <div className="cy-actions">
        <Button kind={givenUp ? 'secondary' : 'primary'} icon={RotateCcw} onClick={onRetry}>
          {t('tryAgain')}
        </Button>
        {/* In free access a refresh would throw the learner's progress away. */}
        {backend.mode === 'learner' && <RefreshButton />}
        {givenUp && (
          <Button kind="primary" iconAfter={ArrowRight} onClick={onSkip}>
            {t('continueAnyway')}
          </Button>
        )}
      </div>
    </div>
  );
}
