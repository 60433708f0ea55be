const DOUBLE_TAP_MS = 500;
/** How far apart the two halves of a double tap may land. */
const SLOP_PX = 40;

/**
 * Stops the second half of a double tap or click from pressing a control that the first half put
 * there. The keyboard is never held back, nor a button that has stayed as it was.
 */
export function ignoreDoubleTaps(root: HTMLElement): void {
  let last: { event: MouseEvent; control: Element; label: string | null } | undefined;
  let isTouch = false;

  function isRepeat({ detail, timeStamp, clientX, clientY }: MouseEvent, first: MouseEvent) {
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < SLOP_PX;
    // Browsers count a mouse's clicks, but not all of them count taps.
    return timeStamp - first.timeStamp < DOUBLE_TAP_MS && (detail > 1 || (isTouch && isNear));
  }

  function guard(event: MouseEvent) {
    const control = (event.target as Element).closest('button,a,summary,video');
    if (!control || event.detail === 0) return;
    const label = control.textContent;
    if (last && isRepeat(event, last.event) && (control !== last.control || label !== last.label)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') last = { event, control, label };
  }

  root.addEventListener('pointerdown', (event) => (isTouch = event.pointerType !== 'mouse'));
  // Its mousedown too, which would take the focus.
  root.addEventListener('mousedown', guard, true);
  root.addEventListener('click', guard, true);
}
