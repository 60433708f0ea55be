import type { IconNode } from 'lucide';
import { createElement } from 'react';

/** One of Lucide's icons, as decoration. It is sized by CSS. */
export const Icon = ({ of: shapes, className = '' }: { of: IconNode; className?: string }) => (
  <svg className={`lucide ${className}`} viewBox="0 0 24 24" aria-hidden>
    {shapes.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
  </svg>
);
