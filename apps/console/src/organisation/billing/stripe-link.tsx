import { buttonClass } from '@cybershield/ui';
import { ExternalLink } from 'lucide-react';
import type { ComponentProps } from 'react';

/** Stripe's invoice page has no way back, so it opens beside ours. */
export const StripeLink = ({ children, ...props }: ComponentProps<'a'>) => (
  <a target="_blank" rel="noreferrer" className={buttonClass({ size: 'sm' })} {...props}>
    {children}
    <ExternalLink className="size-3.5" />
    <span className="sr-only"> (opens in a new tab)</span>
  </a>
);
