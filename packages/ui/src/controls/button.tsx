import { clsx } from 'clsx';
import type { ComponentProps, MouseEvent } from 'react';
import { Link, type LinkProps } from 'react-router';
import { Spinner } from '../feedback/loading';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-on-accent shadow-xs hover:brightness-110',
  secondary: 'border-ink/20 bg-surface text-ink shadow-xs hover:bg-quiet',
  ghost: 'border-transparent text-ink hover:bg-ink/6',
  danger: 'border-transparent bg-bad text-surface shadow-xs hover:brightness-110',
};

const SIZES = {
  sm: 'min-h-9 px-3 py-1 text-sm',
  md: 'min-h-11 px-4 py-2 text-[0.9375rem]',
  lg: 'min-h-12 px-6 py-2 text-base',
  /** For a lone icon, which needs an `aria-label`. */
  icon: 'size-9 shrink-0',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** A button's classes, for an element that is neither a button nor one of our routes. */
export const buttonClass = ({ variant = 'primary', size = 'md', className }: Look = {}) =>
  clsx(
    'inline-flex items-center justify-center gap-2 rounded-lg border text-center font-semibold motion-safe:transition-[background-color,filter]',
    'disabled:pointer-events-none disabled:opacity-50 aria-disabled:cursor-progress [&_.lucide]:size-[1.15em]',
    VARIANTS[variant],
    SIZES[size],
    className,
  );

export interface ButtonProps extends ComponentProps<'button'>, Look {
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
}

export function Button({ variant, size, className, busy, children, ...props }: ButtonProps) {
  const sends = busy !== undefined || props.type === 'submit';
  function press(event: MouseEvent<HTMLButtonElement>) {
    // A double click's second half may come after the reply, or land on a dialog that the first opened.
    if (busy || (sends && event.detail > 1)) event.preventDefault();
    else props.onClick?.(event);
  }
  return (
    <button
      type="button"
      {...props}
      className={buttonClass({ variant, size, className })}
      aria-disabled={busy || undefined}
      // Enter in a field clicks the submit button too, so this also stops a second submission.
      onClick={press}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...props }: LinkProps & Look) {
  return <Link {...props} className={buttonClass({ variant, size, className })} />;
}
