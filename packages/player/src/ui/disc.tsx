import { Check, Lock } from 'lucide';
import { useTranslate } from '../frame/context';
import { Icon } from './icon';

interface Props {
  number: number;
  done?: boolean;
  locked?: boolean;
  current?: boolean;
}

/** An item's number, or its tick or padlock. It is only a picture: `DiscLabel` says the same. */
export function Disc({ number, done, locked, current }: Props) {
  const tone = done ? 'good' : current ? 'accent' : undefined;
  return (
    <span className="cy-disc" data-tone={tone} aria-hidden>
      {done ? <Icon of={Check} /> : locked ? <Icon of={Lock} /> : number}
    </span>
  );
}

/** Follows an item's title, for screen readers. */
export function DiscLabel({ done, locked }: { done: string | false; locked?: boolean }) {
  const t = useTranslate();
  const label = done || (locked && t('locked'));
  return label ? <span className="cy-hidden"> ({label})</span> : null;
}
