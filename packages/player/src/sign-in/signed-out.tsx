import { LockKeyhole, LogIn } from 'lucide';
import { usePlayer, useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Icon } from '../ui/icon';
import { TransientButton } from '../ui/transient-button';

/** Replaces the player after `signOut`, while the host's tokens still name the same person. */
export function SignedOut() {
  const t = useTranslate(WIDGET_STRINGS);
  const { retry } = usePlayer();
  return (
    <div className="cy-centred" part="sign-in" role="status">
      <span className="cy-emblem" data-tone="accent">
        <Icon of={LockKeyhole} />
      </span>
      <h2 className="cy-title">{t('loggedOut')}</h2>
      <p>{t('signInText')}</p>
      <div className="cy-actions">
        <TransientButton kind="primary" icon={LogIn} onClick={retry}>
          {t('logIn')}
        </TransientButton>
      </div>
    </div>
  );
}
