import { LockKeyhole, LogIn } from 'lucide';
import { useEffect, useState } from 'react';
import { Logo } from '../brand/logo';
import { usePlayer, usePlayerState, useTranslate } from '../frame/context';
import { WIDGET_STRINGS } from '../strings/widget-strings';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import { grantEvents, keyOf, type Provider } from './grant';
import { openPopUp } from './pop-up';

/** Replaces the player until there is a token. Any unsent work waits in its queue meanwhile. */
export function SignIn(provider: Provider) {
  const t = useTranslate(WIDGET_STRINGS);
  const { retry } = usePlayer();
  const hasBegun = usePlayerState(({ catalogue }) => catalogue !== null);
  const [note, setNote] = useState<'popUpOpen' | 'popUpBlocked'>();
  const key = keyOf(provider);

  useEffect(() => {
    grantEvents.addEventListener(key, retry);
    return () => grantEvents.removeEventListener(key, retry);
  }, [key, retry]);

  return (
    <div className="cy-centred" part="sign-in">
      <Logo />
      <span className="cy-emblem" data-tone="accent">
        <Icon of={LockKeyhole} />
      </span>
      <h2 className="cy-title">{t('logInTitle')}</h2>
      <p role={hasBegun ? 'alert' : undefined}>{t(hasBegun ? 'logInAgain' : 'signInText')}</p>
      <div className="cy-actions">
        <Button
          kind="primary"
          icon={LogIn}
          onClick={() => setNote(openPopUp(provider) ? 'popUpOpen' : 'popUpBlocked')}
        >
          {t('logIn')}
        </Button>
      </div>
      <p className="cy-caption" role="status">
        {t(note ?? 'popUpAhead')}
      </p>
    </div>
  );
}
