import { useSyncExternalStore } from 'react';
import { createStore } from 'zustand';

/** How many parts of the application are being waited for, or are gone from the server. */
const missing = createStore(() => 0);
const count = (more: number) => missing.setState((now) => now + more);
const firstPath = import.meta.env.SSR ? undefined : location.pathname;

if (!import.meta.env.SSR) {
  // From scripts/build/fetch-first, which keeps trying.
  addEventListener('cybershield:waiting', (event) => count((event as CustomEvent<number>).detail));
  addEventListener('vite:preloadError', () => count(1));
}

export const useLoadFailure = (): boolean =>
  useSyncExternalStore(
    missing.subscribe,
    () => missing.getState() > 0,
    () => false,
  );

/**
 * For a page whose code an upgrade has taken away. The person is leaving the last page anyway, so
 * nothing typed is lost. It cannot loop, since after the reload this is the document's first page.
 */
export function reloadForPage(error: unknown): Promise<never> {
  if (location.pathname === firstPath) throw error;
  location.reload();
  return new Promise(() => undefined);
}
