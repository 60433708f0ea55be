import { useState } from 'react';
import { useTranslate } from '../frame/context';

/** Goes through a list one entry at a time, and gives the footer its Previous and Next. */
export function usePager<Entry>(entries: Entry[], start: number, nextLabel?: string) {
  const t = useTranslate();
  const [wanted, go] = useState(start);
  // An edit to the module can shorten the list under the learner.
  const index = Math.max(0, Math.min(wanted, entries.length - 1));
  const isLast = index === entries.length - 1;
  return {
    entry: entries[index],
    index,
    isLast,
    go,
    place: { number: index + 1, total: entries.length },
    moves: {
      previous: index > 0 && (() => go(index - 1)),
      next: !isLast && { label: nextLabel ?? t('next'), go: () => go(index + 1) },
    },
  };
}
