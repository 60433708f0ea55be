import { ArrowLeft } from 'lucide-react';
import { Link } from 'react-router';

/** Leads from one thing's page back to its list. */
export const BackLink = ({ to, children }: { to: string; children: string }) => (
  <Link
    to={to}
    className="mb-2 flex w-fit items-center gap-1.5 rounded py-1 text-sm font-medium text-muted hover:text-ink"
  >
    <ArrowLeft className="size-4" />
    {children}
  </Link>
);
