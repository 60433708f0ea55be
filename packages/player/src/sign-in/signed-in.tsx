import { UserRound } from 'lucide';
import { useState } from 'react';
import { useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { endServerSession, keepGrant, keyOf, readGrant, type Provider } from './grant';

/** Whose record this is, and the way out of it, for a computer that people share. */
export function SignedIn({ onLeft, ...provider }: Provider & { onLeft: () => Promise<void> }) {
  const t = useTranslate(WIDGET_STRINGS);
  const key = keyOf(provider);
  const [grant] = useState(() => readGrant(key));
  const [status, setStatus] = useState<'busy' | 'failed'>();

  function leave() {
    setStatus('busy');
    endServerSession(provider)
      .then(() => {
        keepGrant(key, null);
        return onLeft();
      })
      .catch(() => setStatus('failed'));
  }

  if (!grant) return null;
  const hasFailed = status === 'failed';
  return (
    <div className="cy-notice" part="notice account" data-tone={hasFailed ? 'warn' : undefined}>
      <Icon of={UserRound} />
      <p aria-live="polite">{t(hasFailed ? 'logOutFailed' : 'loggedInAs', { name: grant.name })}</p>
      <Button kind="quiet" busy={status === 'busy'} onClick={leave}>
        {t('logOut')}
      </Button>
    </div>
  );
}
