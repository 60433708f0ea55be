import { LoaderCircle } from 'lucide-react';
import { useTranslate } from '../frame/context';
import type { StringKey } from '../strings/strings';

export function Loading({ label }: { label: StringKey }) {
  const t = useTranslate();
  return (
    <div className="cy-centred cy-loading" role="status">
      <span className="cy-emblem" data-tone="accent">
        <LoaderCircle className="cy-spinner" />
      </span>
      <p>{t(label)}</p>
    </div>
  );
}
