import { LoaderCircle, type IconNode } from 'lucide';
import type { ButtonHTMLAttributes, Ref } from 'react';
import { Icon } from './icon';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  kind?: 'primary' | 'secondary' | 'quiet';
  icon?: IconNode;
  iconAfter?: IconNode;
  busy?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
}

/** Disabled or busy, it still takes the focus, so that a keyboard user never loses their place. */
export function Button(props: Props) {
  const { kind = 'secondary', icon, iconAfter, ...others } = props;
  const { busy, disabled, buttonRef, onClick, children, ...attributes } = others;
  const spinner = <Icon of={LoaderCircle} className="cy-spinner" />;
  return (
    <button
      type="button"
      {...attributes}
      ref={buttonRef}
      className="cy-button"
      part={`button button-${kind}`}
      data-kind={kind}
      data-disabled={disabled || undefined}
      aria-disabled={disabled || busy || undefined}
      aria-busy={busy || undefined}
      onClick={disabled || busy ? undefined : onClick}
    >
      {icon && (busy ? spinner : <Icon of={icon} />)}
      {children}
      {iconAfter && (busy ? spinner : <Icon of={iconAfter} />)}
    </button>
  );
}
