import { WATCHED_SHARE } from '@cybershield/core';

/** How far past the furthest watched point a seek may land, in seconds. */
const SEEK_TOLERANCE = 1;
/** The position is saved each time that it has moved this far, in seconds. */
const SAVE_EVERY = 5;

interface Listener {
  onPosition: (seconds: number) => void;
  onWatched: () => void;
}

export type Watching = ReturnType<typeof createWatching>;

/** How much of a video has really been played. It outlives the element, which a retry replaces. */
export function createWatching(start: { position: number; furthest: number }, listener: Listener) {
  let { position, furthest } = start;
  let saved = position;
  let watched = false;

  function save() {
    if (position === saved) return;
    saved = position;
    listener.onPosition(position);
  }

  return {
    save,

    /** Where to pick up. A video that was left at its end starts again. */
    resumeAt: (duration: number) => (watched || position >= duration - 0.5 ? 0 : position),

    /** Where a seek to `seconds` must land instead, or null if it is allowed. */
    snapBack: (seconds: number) => (seconds > furthest + SEEK_TOLERANCE ? furthest : null),

    played(seconds: number, duration: number) {
      position = seconds;
      furthest = Math.max(furthest, seconds);
      if (Math.abs(position - saved) >= SAVE_EVERY) save();
      if (watched || !(furthest >= duration * WATCHED_SHARE)) return;
      watched = true;
      listener.onWatched();
    },
  };
}
