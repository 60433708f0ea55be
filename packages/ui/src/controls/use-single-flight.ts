import { useCallback, useRef } from 'react';

/**
 * Starts work unless work with the same key is still under way. A button's `busy` comes too late for
 * that, since a second press can arrive before the page is drawn again.
 */
export function useSingleFlight() {
  const underWay = useRef(new Set<string>());
  return useCallback(async (work: () => Promise<unknown>, key = '') => {
    if (underWay.current.has(key)) return;
    underWay.current.add(key);
    try {
      await work();
    } finally {
      underWay.current.delete(key);
    }
  }, []);
}
