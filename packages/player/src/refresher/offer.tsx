import { RotateCcw } from 'lucide';
import css from '../due/due.css?inline';
import { usePlayer, useTranslate } from '../frame/context';
import { DUE_STRINGS } from '../strings/due-strings';
import { useStyles } from '../styles/use-styles';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';

export function RefresherOffer() {
  useStyles(css);
  const t = useTranslate(DUE_STRINGS);
  const { store, backend } = usePlayer();
  if (!backend.startRefresher) return null;
  return (
    <div className="cy-notice cy-offer" part="refresher-offer" data-tone="accent">
      <Icon of={RotateCcw} />
      <p>{t('refresherOffer')}</p>
      <Button onClick={() => store.setState({ isRefreshing: true, focusWanted: true })}>
        {t('refresherStart')}
      </Button>
    </div>
  );
}
