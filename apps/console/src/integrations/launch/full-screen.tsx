import { Maximize, Minimize } from 'lucide-react';
import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void) {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

/** Moodle never resizes its frame, and on a laptop leaves a lesson about half of the screen. */
export function FullScreenButton() {
  const isFull = useSyncExternalStore(subscribe, () => document.fullscreenElement !== null);
  if (parent === window || !document.fullscreenEnabled) return null;
  const Icon = isFull ? Minimize : Maximize;
  return (
    <button
      type="button"
      className="mb-1 ml-auto flex min-h-7 items-center gap-1.5 rounded-lg px-2 text-sm font-medium text-muted hover:bg-ink/6 hover:text-ink"
      onClick={() =>
        void (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen())
      }
    >
      <Icon className="size-4" />
      {isFull ? 'Exit full screen' : 'Full screen'}
    </button>
  );
}
