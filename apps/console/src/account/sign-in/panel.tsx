import { Card, Spinner, usePageTitle } from '@cybershield/ui';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';

const EMBLEMS = {
  info: 'bg-accent-soft text-accent-text',
  success: 'bg-good-soft text-good',
  warning: 'bg-warn-soft text-warn',
};

interface PanelProps {
  title: string;
  lead?: ReactNode;
  icon?: LucideIcon | 'busy';
  tone?: keyof typeof EMBLEMS;
  /** Beneath the card, such as the way back. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** One step on the way in: a narrow card with one heading and one job. */
export function Panel({ title, lead, icon: Icon, tone = 'info', footer, children }: PanelProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  usePageTitle(title);
  // A step replaces the one before it, and the control that had the focus goes with it.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);

  return (
    <div className="flex-1 bg-linear-to-b from-wash to-surface to-70% px-4 py-6 sm:py-14">
      <div className="mx-auto max-w-120">
        <Card className="sm:p-8">
          {Icon && (
            <span className={`mb-4 grid size-12 place-items-center rounded-full ${EMBLEMS[tone]}`}>
              {Icon === 'busy' ? <Spinner className="size-6" /> : <Icon className="size-6" />}
            </span>
          )}
          <h1 ref={heading} tabIndex={-1} className="text-2xl font-semibold tracking-tight">
            {title}
          </h1>
          {lead && <p className="mt-1.5 text-muted">{lead}</p>}
          {children && <div className="mt-6 flex flex-col gap-5 empty:hidden">{children}</div>}
        </Card>
        {footer && <p className="mt-6 text-center text-sm text-muted">{footer}</p>}
      </div>
    </div>
  );
}

export const Strong = ({ children }: { children: ReactNode }) => (
  <strong className="font-semibold wrap-anywhere text-ink">{children}</strong>
);
