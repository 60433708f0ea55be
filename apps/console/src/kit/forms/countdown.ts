import { countOf } from '@cybershield/core';
import { useCallback, useSyncExternalStore } from 'react';

/** The whole seconds left before a moment, redrawn as they pass. */
export function useSecondsUntil(time: number): number {
  const subscribe = useCallback(
    (onTick: () => void) => {
      const timer = setInterval(() => {
        onTick();
        if (Date.now() >= time) clearInterval(timer);
      }, 1000);
      return () => clearInterval(timer);
    },
    [time],
  );
  return useSyncExternalStore(subscribe, () => Math.max(0, Math.ceil((time - Date.now()) / 1000)));
}

export function formatWait(seconds: number): string {
  if (seconds > 60) return `${Math.ceil(seconds / 60)} minutes`;
  return countOf(seconds, 'second');
}
