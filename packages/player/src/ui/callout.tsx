import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { useStyles } from '../styles/use-styles';
import css from './callout.css?inline';
import { Icon } from './icon';

interface Props {
  tone: 'accent' | 'good' | 'bad' | 'warn';
  icon: IconNode;
  title: string;
  children?: ReactNode;
}

export function Callout({ tone, icon, title, children }: Props) {
  useStyles(css);
  return (
    <div className="cy-callout" part="callout" data-tone={tone}>
      <p className="cy-callout-title">
        <Icon of={icon} />
        {title}
      </p>
      {children}
    </div>
  );
}
