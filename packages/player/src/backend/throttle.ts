const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 15_000;
const QUIET_MS = 2500;

/** Runs `task` at once for a request that follows a quiet spell, and ever less often in a stream of them. */
export function throttle(task: () => void): () => void {
  let wait = 0;
  let busyAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function run() {
    timer = undefined;
    // A task that causes the next request must not look like a quiet spell.
    busyAt = Date.now();
    wait = Math.min(wait * 2 || FIRST_WAIT_MS, LONGEST_WAIT_MS);
    task();
  }
  return () => {
    if (Date.now() - busyAt > QUIET_MS) {
      clearTimeout(timer);
      timer = undefined;
      wait = 0;
    }
    busyAt = Date.now();
    timer ??= setTimeout(run, wait);
  };
}
