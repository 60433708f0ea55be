import { Info } from 'lucide';
import { usePlayer, useTranslate } from '../frame/context';
import { EXTRA_STRINGS } from '../strings/extra-strings';
import { Icon } from '../ui/icon';

/** A permanent notice wherever work is not being saved. */
export function UnsavedNotice() {
  const t = useTranslate(EXTRA_STRINGS);
  const { mode } = usePlayer().backend;
  return (
    mode !== 'learner' && (
      <div className="cy-notice" part="notice" data-tone="accent">
        <Icon of={Info} />
        <p>{t(mode === 'free' ? 'freeAccess' : 'previewNotice')}</p>
      </div>
    )
  );
}
