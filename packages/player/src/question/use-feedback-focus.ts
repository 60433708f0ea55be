import { useEffect, useRef } from 'react';

/**
 * When the answer given here is marked, focuses the forward button and brings the explanation into
 * view. The live region reads the result out, and no timer moves the learner on.
 */
export function useFeedbackFocus(questionId: string | undefined, answered: boolean) {
  const forward = useRef<HTMLButtonElement>(null);
  const waitingOn = useRef<string | undefined>(undefined);

  useEffect(() => {
    const justMarked = answered && waitingOn.current === questionId;
    waitingOn.current = answered ? undefined : questionId;
    const step = forward.current?.closest('.cy-step');
    // Safari does not focus a pressed button, which leaves the focus on the page's body.
    const isOurs =
      step?.matches(':focus-within') ||
      document.activeElement === document.body ||
      step?.closest('.cy-root')?.querySelector('.cy-alerts :focus');
    if (!justMarked || !isOurs) return;
    forward.current?.focus({ preventScroll: true });
    forward.current?.scrollIntoView({ block: 'nearest' });
    step?.querySelector('.cy-feedback')?.scrollIntoView({ block: 'nearest' });
  }, [questionId, answered]);

  return forward;
}
