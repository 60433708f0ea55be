import { useContext, useLayoutEffect, useRef, type ComponentProps } from 'react';
import { RootContext } from '../frame/context';
import { Button } from './button';

function focusHeading(root: HTMLElement) {
  const { activeElement, body } = root.ownerDocument;
  if (activeElement !== body) return;
  const heading =
    root.querySelector<HTMLElement>('.cy-step h4') ?? root.querySelector('h2') ?? root;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** A button that goes once it has done its job, as Try again does. The focus stays in the player. */
export function TransientButton(props: ComponentProps<typeof Button>) {
  const ref = useRef<HTMLButtonElement>(null);
  const root = useContext(RootContext);
  useLayoutEffect(() => {
    const button = ref.current;
    return () => {
      if (root && button?.matches(':focus')) queueMicrotask(() => focusHeading(root));
    };
  }, [root]);
  return <Button {...props} buttonRef={ref} />;
}
