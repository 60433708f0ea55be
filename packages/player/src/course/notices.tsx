import { CircleAlert, Info } from 'lucide';
import { usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { Icon } from '../ui/icon';
import { TransientButton } from '../ui/transient-button';

/** What has just gone wrong, or been undone. */
export function Alerts() {
  const t = useTranslate();
  const { store, retry } = usePlayer();
  const [reconnecting, isBusy, isSlow, notice] = usePlayerState(
    (state) =>
      [state.reconnecting, state.isServerBusy, state.slowRequests > 0, state.notice] as const,
  );
  return (
    <div className="cy-alerts" aria-live="polite">
      {(isBusy || (isSlow && !reconnecting)) && (
        <div className="cy-notice" part="notice" data-tone="accent">
          <Icon of={Info} />
          <p>{t(isBusy ? 'errorBusy' : 'slow')}</p>
        </div>
      )}
      {reconnecting && !isBusy && (
        <div className="cy-notice" part="notice" data-tone="warn">
          <Icon of={CircleAlert} />
          <p>{t('reconnecting')}</p>
          <TransientButton kind="quiet" onClick={retry}>
            {t('tryAgain')}
          </TransientButton>
        </div>
      )}
      {notice && (
        <div className="cy-notice" part="notice" data-tone="warn">
          <Icon of={Info} />
          <p>{t(notice)}</p>
          <TransientButton kind="quiet" onClick={() => store.setState({ notice: null })}>
            {t('dismiss')}
          </TransientButton>
        </div>
      )}
    </div>
  );
}
