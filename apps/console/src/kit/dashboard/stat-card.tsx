import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatNumber } from './count';

interface StatCardProps {
  label: string;
  value: ReactNode;
  /** Where the people behind the figure are. */
  to?: string;
  children?: ReactNode;
}

export function StatCard({ label, value, to, children }: StatCardProps) {
  return (
    <li className="relative min-w-0 rounded-2xl border bg-surface p-4 shadow-card has-[a:hover]:border-accent sm:p-5">
      <p className="text-sm font-medium text-muted">
        {to ? (
          <Link
            to={to}
            className="flex items-center justify-between gap-1 rounded after:absolute after:inset-0"
          >
            {label}
            <ChevronRight className="size-4" />
          </Link>
        ) : (
          label
        )}
      </p>
      <p className="mt-1 text-2xl font-semibold tracking-tight tabular-nums">
        {typeof value === 'number' ? formatNumber(value) : value}
      </p>
      {children && <div className="mt-1.5 text-sm text-muted">{children}</div>}
    </li>
  );
}

export const StatCards = ({ children }: { children: ReactNode }) => (
  <ul aria-label="Summary" className="mb-6 grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4">
    {children}
  </ul>
);
