import { LoaderCircle } from 'lucide';
import { useTranslate } from '../frame/context';
import type { StringKey } from '../strings/strings';
import { Icon } from './icon';

export function Loading({ label }: { label: StringKey }) {
  const t = useTranslate();
  return (
    <div className="cy-centred cy-loading" role="status">
      <span className="cy-emblem" data-tone="accent">
        <Icon of={LoaderCircle} className="cy-spinner" />
      </span>
      <p>{t(label)}</p>
    </div>
  );
}
