import { Card } from '@cybershield/ui';
import type { ComponentProps } from 'react';

const takeFocus = (card: HTMLElement | null) => card?.focus();

/** A card that replaces the control which led to it, and so takes the focus. */
export const Stage = (props: ComponentProps<typeof Card> & { title: string }) => (
  <Card
    {...props}
    ref={takeFocus}
    tabIndex={-1}
    role="group"
    aria-label={props.title}
    className="outline-none! wrap-anywhere"
  />
);
