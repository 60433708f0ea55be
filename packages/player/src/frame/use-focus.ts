import { useContext, useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { RootContext, usePlayer } from './context';

/** Focuses `element` and brings `scope` into view, unless the learner has gone to the host's page. */
function takeFocus(root: HTMLElement, element: HTMLElement, scope: Element) {
  const { activeElement, body } = root.ownerDocument;
  if (activeElement !== body && !root.matches(':focus-within')) return;
  element.focus({ preventScroll: true });
  const { top } = scope.getBoundingClientRect();
  // Inside a frame as tall as its content, only the browser knows what is out of sight.
  if (top < 0) scope.scrollIntoView({ block: 'start' });
  else element.scrollIntoView({ block: 'nearest' });
}

const scopeOf = (element: HTMLElement) => element.closest('[data-scroll-scope]') ?? element;

/** For a screen's heading: takes the focus on arrival, if the learner's own move led here. */
export function useArrivalFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  const root = useContext(RootContext);
  const { store } = usePlayer();
  const isOwed = useRef(false);
  // Claimed before the screen is painted. Any later, and it could take the next screen's request.
  useLayoutEffect(() => {
    if (!root || !ref.current || !store.getState().focusWanted) return;
    store.setState({ focusWanted: false });
    isOwed.current = true;
  }, [root, store]);
  useEffect(() => {
    if (root && ref.current && isOwed.current) takeFocus(root, ref.current, scopeOf(ref.current));
    isOwed.current = false;
  }, [root, store]);
  return ref;
}

/** For content that is swapped in place: takes the focus whenever `value` changes, but not at first. */
export function useFocusOnChange<Target extends HTMLElement>(
  value: unknown,
): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  const last = useRef(value);
  const root = useContext(RootContext);
  useEffect(() => {
    if (last.current === value) return;
    last.current = value;
    if (root && ref.current) takeFocus(root, ref.current, ref.current);
  }, [root, value]);
  return ref;
}
