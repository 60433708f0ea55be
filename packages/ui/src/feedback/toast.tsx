import { useEffect } from 'react';
import type { ToastMessage } from './toast-message';
import type { Tone } from './tones';

/** Sonner stays out of the first download, and draws in a root of its own that outlives any page. */
const loadToaster = () => import('./toaster');

let reword: ((message: ToastMessage) => ToastMessage) | undefined;

/** Passes each toast through `change`, until the function that this returns is called. */
export function rewordToasts(change: typeof reword): () => void {
  reword = change;
  return () => (reword = undefined);
}

const show =
  (tone: Tone) =>
  (title: string, options?: Pick<ToastMessage, 'description' | 'duration'>): void => {
    const message = { tone, title, ...options };
    const worded = reword?.(message) ?? message;
    void loadToaster().then(({ showToast }) => showToast(worded));
  };

/**
 * Shows one message at a time. An error that a later message covers comes back after it.
 * @example toast.error('Login failed', { description: 'Please try again.' })
 */
export const toast = {
  info: show('info'),
  success: show('success'),
  warning: show('warning'),
  error: show('error'),
  /** Clears them all, as when the person tries again what had failed. */
  dismiss: (): void => void loadToaster().then(({ dismissToasts }) => dismissToasts()),
};

/** Fetches the toaster at the first key or click, so that it is there when the network is not. */
export function useToasts(): void {
  useEffect(() => {
    const listening = new AbortController();
    const prepare = () => {
      listening.abort();
      void loadToaster();
    };
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, prepare, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
