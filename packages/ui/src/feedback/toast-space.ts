const PROPERTY = '--toast-space';
/** Sonner's gap beneath a toast, at its widest. */
const OFFSET_PX = 24;

const toasts = new Set<HTMLElement>();

function setSpace(element: HTMLElement) {
  const heights = [...toasts].map(({ offsetHeight }) => offsetHeight + OFFSET_PX);
  element.style.setProperty(PROPERTY, `${Math.max(0, ...heights)}px`);
}

const setOnDialogs = () =>
  document.querySelectorAll<HTMLElement>('[data-dialog-overlay]').forEach(setSpace);

/**
 * A toast's ref, which has dialogs keep clear of it. An open dialog keeps the space once the toast
 * has gone, so that its buttons do not move as someone is about to press one.
 */
export function reserveSpace(toast: HTMLDivElement): () => void {
  toasts.add(toast);
  setSpace(document.documentElement);
  setOnDialogs();
  return () => {
    setOnDialogs();
    toasts.delete(toast);
    setSpace(document.documentElement);
  };
}
